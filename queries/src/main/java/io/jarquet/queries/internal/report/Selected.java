package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.models.internal.definition.Subset;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A {@link Selection} that is worked out, in a schema that one question has to itself until this is closed. */
public final class Selected implements AutoCloseable {
    private final Database database;
    private final Session whole;
    private final String schema;
    private @Nullable Subset subset;
    private List<String> remarks = List.of();

    private Selected(Database database) {
        this.database = database;
        this.whole = database.session(null);
        this.schema = database.newName();
    }

    public static Selected of(Database database, Selection selection) {
        Selected selected = new Selected(database);
        try {
            selected.whole.run("CREATE SCHEMA " + selected.schema);
            selected.subset = selection.store(
                    selected.whole,
                    selected.schema,
                    database.dataset().manifest().scans().size());
            selected.remarks = selection.remarks(selected.whole, selected.subset);
            return selected;
        } catch (RuntimeException e) {
            selected.close();
            throw e;
        }
    }

    /** Opens a session whose views show only what is selected. */
    public Session newSession() {
        return database.session(subset);
    }

    /** Returns sentences on what is selected; none if everything is. */
    public List<String> remarks() {
        return remarks;
    }

    Session wholeSession() {
        return whole;
    }

    /** Returns the name of the schema, which goes with all its tables when this is closed. */
    public String schema() {
        return schema;
    }

    /** The schema goes even if the question was interrupted. */
    @Override
    public void close() {
        boolean wasInterrupted = Thread.interrupted();
        try (whole) {
            whole.run("DROP SCHEMA IF EXISTS " + schema + " CASCADE");
        } catch (CancellationException closed) {
            // The database has gone, and the schema with it.
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
