package io.jarquet.models.internal.definition;

import io.jarquet.models.internal.model.Model;
import io.jarquet.schema.internal.rows.Table;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the rows of one commit are. Each method but {@link #has} and {@link #hasOrphans} returns a query. */
public interface Sources {
    /** Returns whether the dataset was made with this table. */
    boolean has(String table);

    /** Returns whether the files may hold classes that no entry points at. */
    boolean hasOrphans();

    /** Selects every row in a table's files, or fails with the reason if the dataset lacks the table. */
    String table(Table table);

    /**
     * Selects the rows that are kept for a model, or returns null if they must be worked out.
     *
     * @param workedOut gives the query that works them out, for a source that decides only when the query runs
     */
    @Nullable
    String kept(Model model, Supplier<String> workedOut);

    /** Selects one of the tables that are cached for the JDK. */
    String jdkFacts(String table);
}
