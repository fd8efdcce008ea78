package io.jarquet.catalog.internal.made;

import io.jarquet.catalog.internal.compatibility.UpgradeChanges;
import io.jarquet.catalog.internal.rows.Rows;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the rows of a model that SQL cannot. The model's query gives its columns, and names the tables that it reads. */
public interface Maker {
    /** Runs queries on the whole corpus, one at a time. */
    interface Source {
        void read(String query, Consumer<Rows> reader);

        /** Runs statements that give no rows. */
        void run(String sql);

        /** Returns a query for the rows that the index has of an earlier commit, which are none if it has none. */
        String earlierRows();

        /** Adds the rows of a query to the model's. */
        void keep(String query);

        /** Returns the name for a file that the maker deletes again. */
        Path scratchFile();
    }

    /** Gives each row, with a {@code String}, number, {@code Boolean} or null for each of the model's columns. */
    void make(Source source, Consumer<List<@Nullable Object>> rows);

    /** Returns the maker that a model's header names. */
    static Maker named(String name) {
        Map<String, Supplier<Maker>> makers = Map.of(
                "poms",
                () -> new PomMaker(),
                "upgrade_changes",
                () -> (source, rows) -> UpgradeChanges.make(source::read, rows));
        return Objects.requireNonNull(makers.get(name), name).get();
    }
}
