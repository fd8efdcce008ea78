package io.jarquet.catalog.internal.engine;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.made.Maker;
import io.jarquet.catalog.internal.remote.Pager;
import io.jarquet.catalog.internal.remote.Pager.Work;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.definition.Definition;
import io.jarquet.models.internal.definition.Definitions;
import io.jarquet.models.internal.definition.Refusal;
import io.jarquet.models.internal.definition.Subset;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * One connection, for one thread at a time. Before each statement it defines the tables and models that the statement
 * names. Interrupting the thread ends the statement with a {@link CancellationException}.
 */
public final class Session implements AutoCloseable {
    /** The variable in which a script names the home of a second JDK, for {@code jdk_facts_earlier_*}. */
    private static final String EARLIER_JDK = "earlier_jdk";

    private static final String EARLIER = "earlier_";

    private final Database database;
    private final DuckDBConnection connection;
    private final @Nullable Subset subset;
    private final Namespace names;
    private final Map<Definition, String> defined = new HashMap<>();
    private final Set<String> missedTables = new TreeSet<>();
    private final boolean followsCommits;
    private @Nullable Function<Model, @Nullable String> keptInstead;
    private Function<Model, @Nullable String> earlierRows = model -> null;
    private @Nullable Path earlierJdkFacts;
    private Edition edition;
    private boolean isDefined = true;
    private boolean isInTransaction;
    private boolean hasStoredResult;
    private boolean readsThroughCtes;

    /** Takes the edition to stay with, or null to move on when a writer deletes a file. */
    Session(Database database, DuckDBConnection connection, @Nullable Subset subset, @Nullable Edition fixed) {
        this.database = database;
        this.connection = connection;
        this.subset = subset;
        this.names = new Namespace(database.models());
        this.followsCommits = fixed == null;
        this.edition = fixed == null ? database.edition() : fixed;
    }

    /** Returns whether any statement has read something that rests on the JDK. */
    public boolean usesJdk() {
        return names.usesJdk();
    }

    /** Returns whether any statement has read something that rests on a table. */
    public boolean hasRead(String table) {
        return names.hasRead(table);
    }

    /** Returns the tables that the dataset lacks, and without which an answer may be less complete. */
    public Set<String> missedTables() {
        return missedTables;
    }

    /** Runs a statement to its end, and drops any rows. */
    public void run(Statement statement) {
        String precondition = statement.precondition();
        if (precondition != null) {
            try (Cursor cursor = open("SELECT 1 FROM (" + precondition + ") LIMIT 1")) {
                if (cursor.next() == null) {
                    return;
                }
            }
        }
        try (Cursor cursor = open(statement, Cursor.Nested.AS_TEXT, List.of())) {
            cursor.skipAll();
        }
        if (EARLIER_JDK.equals(statement.variableThatItSets())) {
            chooseEarlierJdk();
        }
    }

    private void chooseEarlierJdk() {
        Object home;
        try (Cursor cursor = open("SELECT trim(getvariable('" + EARLIER_JDK + "')::VARCHAR)")) {
            home = cursor.toList().get(0).get(0);
        }
        earlierJdkFacts = home == null ? null : database.earlierJdkFacts(home.toString());
        isDefined = false;
    }

    /** Runs SQL of our own, which may name private models. */
    public void run(String sql) {
        Script.own(sql).statements().forEach(this::run);
    }

    /** Defines what a statement of our own names, so that it starts sooner once its input is there. */
    public void expect(String sql) {
        attempt(Script.own(sql).statements().get(0), () -> true);
    }

    /** Starts a statement whose {@code ?} marks stand for {@code parameters}. */
    public Cursor open(Statement statement, Cursor.Nested nested, List<?> parameters) {
        return attempt(statement, () -> {
            if (hasStoredResult) {
                execute("DROP TABLE IF EXISTS " + Cursor.STORED_RESULT);
            }
            // A statement that has given rows cannot run again, so one that may miss a row group first runs to its end.
            Pager pager = database.pager();
            hasStoredResult = pager != null && statement.isQuery() && !statement.isDescription() && !pager.isComplete();
            return Cursor.open(connection, database.watchdog(), statement, nested, parameters, hasStoredResult);
        });
    }

    /** Starts a query of our own, which may name private models. */
    public Cursor open(String query) {
        return open(Script.own(query).statements().get(0), Cursor.Nested.AS_TEXT, List.of());
    }

    /** Stores a query's first {@code limit} rows, in order, as a new table. */
    public void store(Statement query, long limit, String table) {
        String cut = limit == Long.MAX_VALUE ? "" : " LIMIT " + limit;
        attempt(query, () -> execute("CREATE TABLE " + table + " AS FROM (" + query.sql() + ")" + cut));
    }

    /** Adds the rows that {@code writer} gives to a table that is not temporary. The writer may use this session. */
    public void append(String schema, String table, Consumer<Consumer<List<@Nullable Object>>> writer) {
        try (Appender rows = new Appender(database.newConnection(), schema, table)) {
            writer.accept(rows::add);
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    /** Writes a query's result as a Parquet file. */
    public void writeParquet(Statement query, OutputStream out) throws IOException {
        if (!query.isQuery()) {
            throw new JarquetException(query.place(1) + "only the result of a query can be written as Parquet");
        }
        Path file = database.scratch().resolve(database.newName() + ".parquet");
        attempt(query, () -> copy(Projection.forParquet(connection, query), file, "COMPRESSION zstd"));
        Files.copy(file, out);
        Files.delete(file);
    }

    /** Writes the result of a query of our own, with these options of DuckDB's {@code COPY}. */
    public void write(String query, Path file, String options) {
        attempt(Script.own(query).statements().get(0), () -> copy(query, file, options));
    }

    /**
     * Works a model's rows out and writes them.
     *
     * @param batch the classes or archives that are wanted, or null for all
     * @param order an {@code ORDER BY} clause, or nothing
     */
    public void write(Model model, @Nullable Batch batch, String order, Path file, String options) {
        attempt(Script.own("SELECT 1").statements().get(0), () -> {
            Kept kept = new Kept();
            kept.batch = batch;
            Definitions definitions = new Definitions(database.models(), kept, null);
            String query = definitions.query(model, batch == null ? null : batch.ids());
            define(definitions);
            isDefined = false;
            if (model.maker() == null) {
                return copy("FROM (" + query + ") " + order, file, options);
            }
            try (Making making = new Making(database, this, query, earlierRows.apply(model))) {
                return copy(making.make(model.maker()) + " " + order, file, options);
            }
        });
    }

    /** Makes a temporary table with columns such as {@code name VARCHAR, count INTEGER}, and these rows. */
    public void fill(String table, String columns, Iterable<? extends List<? extends @Nullable Object>> rows) {
        Statement creation = Script.own("CREATE OR REPLACE TEMP TABLE " + table + " (" + columns + ")")
                .statements()
                .get(0);
        run(creation);
        try (var appender = connection.createAppender("temp", "main", table)) {
            rows.forEach(row -> Appender.add(appender, row));
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    /** Lets a {@link Maker} start from the rows that {@code queries} gives, if it gives any. */
    public void makeFrom(Function<Model, @Nullable String> queries) {
        earlierRows = queries;
    }

    /** Reads stored models through {@code queries}, which gives null for one that is not there, and not from the index. */
    public void readStoredFrom(Function<Model, @Nullable String> queries) {
        keptInstead = queries;
        isDefined = false;
    }

    private boolean copy(String query, Path file, String options) throws SQLException {
        return execute("COPY (" + query + ") TO "
                + literal(file.toAbsolutePath().toString()) + " (FORMAT parquet, USE_TMP_FILE false, " + options + ")");
    }

    /**
     * Work that has given no row yet can be done again: on a newer commit, without an index that has gone, or with a
     * plan that avoids {@link MixedDictionaries}.
     */
    private <T> T attempt(Statement statement, Work<T> work) {
        isDefined &= !names.note(statement);
        boolean hasMixedDictionaries = false;
        while (true) {
            database.watchdog().check();
            isDefined &= readsThroughCtes == hasMixedDictionaries;
            readsThroughCtes = hasMixedDictionaries;
            try {
                defineWanted();
                return withOwnNames(statement, () -> paged(statement, work));
            } catch (SQLException e) {
                if (!hasMixedDictionaries && !isInTransaction && MixedDictionaries.caused(e)) {
                    hasMixedDictionaries = true;
                } else {
                    recover(() -> DuckMessage.failure(e, statement));
                }
            } catch (JarquetException e) {
                recover(() -> e);
            } catch (CancellationException e) {
                names.keepOnly(defined.keySet());
                throw e;
            }
        }
    }

    private <T> T paged(Statement statement, Work<T> work) throws SQLException {
        Pager pager = database.pager();
        if (pager != null && isInTransaction) {
            // A failure would end the transaction.
            pager.complete();
        }
        isInTransaction = statement.startsTransaction() || (isInTransaction && !statement.endsTransaction());
        return pager == null ? work.run() : pager.run(connection, work);
    }

    private void recover(Supplier<JarquetException> failure) {
        try {
            database.watchdog().check();
            if (!followsCommits || database.renewIfOvertaken(edition).equals(edition)) {
                throw failure.get();
            }
        } catch (RuntimeException e) {
            // The next statement must not start again on what has failed or was cancelled.
            names.keepOnly(defined.keySet());
            throw e;
        }
    }

    /** A script may give a table or macro a name of the catalog's, which is then its own until it drops it. */
    private <T> T withOwnNames(Statement statement, Work<T> work) throws SQLException {
        Statement.Creation creation = statement.creation();
        List<Definition> created = creation == null ? List.of() : creation.definitions();
        for (Definition definition : created) {
            if (defined.remove(definition) != null) {
                isDefined = false;
                execute(definition.drop());
            }
        }
        List<Definition> dropped = statement.dropped();
        if (statement.endsTransaction()) {
            // A rollback takes with it what was defined since the transaction began.
            defined.clear();
        }
        dropped.forEach(defined::remove);
        isDefined &= dropped.isEmpty() && !statement.endsTransaction();
        T result = work.run();
        names.take(created);
        names.release(dropped);
        return result;
    }

    private void defineWanted() throws SQLException {
        if (followsCommits && !edition.equals(database.edition())) {
            edition = database.edition();
            isDefined = false;
        }
        if (isDefined) {
            return;
        }
        Kept kept = new Kept();
        Definitions definitions = new Definitions(database.models(), kept, subset);
        offer(definitions, names.read());
        missedTables.addAll(definitions.missedTables());
        kept.holds = false;
        offer(definitions, names.described());
        define(definitions);
        isDefined = true;
    }

    private void offer(Definitions definitions, Set<Reference> references) {
        for (Reference reference : references) {
            if (!names.isTaken(Definitions.offered(database.models(), reference))) {
                definitions.offer(reference);
            }
        }
    }

    private void define(Definitions definitions) throws SQLException {
        StringBuilder script = new StringBuilder();
        definitions.statements().forEach((definition, statement) -> {
            if (!statement.equals(defined.get(definition))) {
                script.append(statement);
            }
        });
        if (script.isEmpty()) {
            return;
        }
        try {
            execute(Refusal.START_DEFINING + script + Refusal.END_DEFINING);
        } catch (SQLException e) {
            try {
                execute(Refusal.END_DEFINING);
            } catch (SQLException inFailedTransaction) {
                e.addSuppressed(inFailedTransaction);
            }
            throw e;
        }
        defined.putAll(definitions.statements());
    }

    private boolean execute(String sql) throws SQLException {
        database.watchdog().enter(connection);
        try (var statement = connection.createStatement()) {
            return statement.execute(sql);
        } finally {
            database.watchdog().leave(connection);
        }
    }

    @Override
    public void close() {
        database.watchdog().leave(connection);
        try {
            connection.close();
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    /** The edition's tables and kept models, and the database's JDK. */
    private final class Kept extends CommitSources {
        boolean holds = true;

        @Nullable
        Batch batch;

        Kept() {
            super(edition.dataset().manifest(), edition.dataset().folder());
        }

        @Override
        public String table(Table table) {
            String rows = super.table(table);
            return guarded(batch == null ? rows : batch.narrow(table, rows));
        }

        @Override
        public @Nullable String kept(Model model, Supplier<String> workedOut) {
            String query = keptInstead == null ? edition.kept(model) : keptInstead.apply(model);
            if (query == null && keptInstead == null && holds && model.isHeld()) {
                query = edition.hold(model);
            }
            return query == null ? null : guarded(query);
        }

        private String guarded(String rows) {
            return readsThroughCtes ? MixedDictionaries.avoidedIn(rows) : rows;
        }

        @Override
        protected void offer(List<DataFile> files) {
            Pager pager = database.pager();
            if (pager != null) {
                pager.offer(files.stream().map(DataFile::checked).toList());
            }
        }

        @Override
        public String jdkFacts(String table) {
            if (table.startsWith(EARLIER)) {
                String name = table.substring(EARLIER.length());
                return earlierJdkFacts == null
                        ? "FROM (" + jdkFacts(name) + ") WHERE false"
                        : read(earlierJdkFacts, List.of(name + ".parquet"));
            }
            return read(database.jdkFacts(), List.of(table + ".parquet"));
        }
    }
}
