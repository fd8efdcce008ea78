package io.jarquet.queries.internal.engine;

import static io.jarquet.dataset.internal.views.SqlText.literal;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.Catalog;
import io.jarquet.queries.internal.script.Script;
import io.jarquet.queries.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One connection. Creating a view reads a file's footer, so a session creates only those that its scripts name, and all
 * of them once a script lists the catalog or names something that is not there.
 */
public final class Session implements AutoCloseable {
    private static final Pattern LISTS_THE_CATALOG = Pattern.compile(
            "(?i)\\b(show|pragma|tables|information_schema|query_table|duckdb_\\w+|pg_\\w+|sqlite_\\w+)\\b");

    private final Database database;
    private final Connection connection;
    private final Catalog.@Nullable Subset subset;
    private final Set<String> wanted = new HashSet<>();
    private final Set<String> created = new HashSet<>();
    private final JdkAttachment jdk;
    private Dataset dataset;
    private Catalog catalog;

    private interface Work<T> {
        T run() throws SQLException;
    }

    Session(Database database, Connection connection, Catalog.@Nullable Subset subset) {
        this.database = database;
        this.connection = connection;
        this.subset = subset;
        this.jdk = new JdkAttachment(database);
        this.dataset = database.dataset();
        this.catalog = new Catalog(dataset.manifest(), subset);
    }

    public JdkAttachment jdk() {
        return jdk;
    }

    /** Asks for the views and macros of a whole script, so that none is created in a transaction that it rolls back. */
    public void prepareFor(Script script) {
        for (Statement statement : script.statements()) {
            String name = statement.relationThatItCreates();
            // DuckDB would create it, and then go on answering from the dataset's view of that name.
            if (name != null && catalog.all().contains(name)) {
                throw new JarquetException(statement.place(1) + name + " is part of the dataset; choose another name");
            }
        }
        wanted.addAll(
                LISTS_THE_CATALOG.matcher(script.text()).find() ? catalog.all() : catalog.neededBy(script.text()));
    }

    /** Runs a statement to its end, and drops any rows. */
    public void run(Statement statement) {
        attempt(statement, () -> {
            try (Cursor cursor = Cursor.open(connection, statement, Cursor.Nested.AS_TEXT, List.of())) {
                cursor.skipAll();
                return statement;
            }
        });
    }

    /** Runs SQL of our own. */
    public void run(String sql) {
        Script script = Script.parse(sql, null);
        prepareFor(script);
        script.statements().forEach(this::run);
    }

    /** Starts a statement whose {@code ?} marks stand for {@code parameters}. */
    public Cursor open(Statement statement, Cursor.Nested nested, List<?> parameters) {
        return attempt(statement, () -> Cursor.open(connection, statement, nested, parameters));
    }

    /** Starts a query of our own. */
    public Cursor open(String query) {
        Script script = Script.parse(query, null);
        prepareFor(script);
        return open(script.statements().get(0), Cursor.Nested.AS_TEXT, List.of());
    }

    /** Stores a query's first {@code limit} rows, in order, as a new table. */
    public void store(Statement query, long limit, String table) {
        String cut = limit == Long.MAX_VALUE ? "" : " LIMIT " + limit;
        attempt(query, () -> execute("CREATE TABLE " + table + " AS FROM (" + query.sql() + ")" + cut));
    }

    /** Writes a query's result as a Parquet file. */
    public void writeParquet(Statement query, OutputStream out) throws IOException {
        if (!query.isQuery()) {
            throw new JarquetException(query.place(1) + "only the result of a query can be written as Parquet");
        }
        Path file = database.scratch().resolve(database.newName() + ".parquet");
        attempt(
                query,
                () -> execute("COPY (" + Projection.forParquet(connection, query) + ") TO "
                        + literal(file.toAbsolutePath().toString()) + " (FORMAT parquet, COMPRESSION zstd)"));
        Files.copy(file, out);
        Files.delete(file);
    }

    /** Work that has given no row yet can be done again, with more views or on a newer commit. */
    private <T> T attempt(Statement statement, Work<T> work) {
        while (true) {
            try {
                createWanted();
                return work.run();
            } catch (SQLException e) {
                if (jdk.supply(String.valueOf(e.getMessage()))) {
                    wanted.addAll(
                            catalog.neededBy(String.join("\n", jdk.statements().values())));
                    continue;
                }
                boolean mayLackAView = String.valueOf(e.getMessage()).contains("Catalog Error");
                if (!(mayLackAView && wanted.addAll(catalog.all())) && !isOvertaken()) {
                    // A view that cannot be created must not fail the queries that follow.
                    wanted.retainAll(created);
                    throw DuckMessage.failure(e, statement);
                }
            }
        }
    }

    /** Another session may have been the one to notice the newer commit. */
    private boolean isOvertaken() {
        return database.reopenIfReplaced() || !dataset.equals(database.dataset());
    }

    private void createWanted() throws SQLException {
        if (!dataset.equals(database.dataset())) {
            dataset = database.dataset();
            catalog = new Catalog(dataset.manifest(), subset);
            created.clear();
        }
        if (!created.containsAll(wanted)) {
            List<String> names = catalog.neededBy(String.join(" ", wanted)).stream()
                    .filter(name -> !created.contains(name))
                    .toList();
            String root = literal(dataset.folder().toAbsolutePath().toString());
            try {
                execute("SET VARIABLE jarquet_root = " + root + ";\n" + catalog.script(names));
            } catch (SQLException e) {
                execute(Catalog.END_OF_SCRIPT);
                throw e;
            }
            created.addAll(names);
        }
        for (var statement : jdk.statements().entrySet()) {
            if (!created.contains(statement.getKey())) {
                execute(statement.getValue());
                created.add(statement.getKey());
            }
        }
    }

    private boolean execute(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            return statement.execute(sql);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }
}
