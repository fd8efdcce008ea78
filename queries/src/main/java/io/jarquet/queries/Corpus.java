package io.jarquet.queries;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.queries.internal.artifact.SheetText;
import io.jarquet.queries.internal.artifact.Sheets;
import io.jarquet.queries.internal.deps.Deps;
import io.jarquet.queries.internal.diff.Diff;
import io.jarquet.queries.internal.linkage.Reach;
import io.jarquet.queries.internal.lock.CorpusFiles;
import io.jarquet.queries.internal.lock.Digest;
import io.jarquet.queries.internal.lock.LockList;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.show.Show;
import io.jarquet.queries.internal.uses.Uses;
import io.jarquet.schema.JarquetException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A dataset, open for reading. It shows the commit that was the latest when it was opened, and moves to a newer one only
 * if a scan or compaction deletes a file that it needs. A failure that the caller can act on is a
 * {@link io.jarquet.schema.JarquetException}.
 *
 * <p>Several threads may ask at once. Interrupting a thread, as {@code Future.cancel(true)} does, ends its question with a
 * {@link CancellationException}, and closing the corpus ends them all.
 */
public final class Corpus implements AutoCloseable {
    private final Database database;
    private final Session session;
    private final Lock sessionLock = new ReentrantLock();
    private volatile boolean sessionHasState;

    private Corpus(Database database) {
        this.database = database;
        this.session = database.session(null);
        database.jdk().allowEarlier();
    }

    /** Opens the dataset in a folder. */
    public static Corpus open(Path dataset) {
        return new Corpus(Database.open(dataset, null, null));
    }

    /** Opens a dataset whose questions about the JDK are put to the one in {@code jdkHome}, not the running one. */
    public static Corpus open(Path dataset, Path jdkHome) {
        return withJdk(open(dataset), jdkHome);
    }

    /**
     * Opens the dataset at an address such as {@code hdfs://namenode/corpus}, which needs Hadoop's client on the class path.
     * Questions fetch the parts that they read, and keep them in the user's cache.
     */
    public static Corpus open(URI dataset) {
        return new Corpus(Database.open(Address.parse(Locations.addressOf(dataset)), null, null));
    }

    /** Opens the dataset at an address, with the JDK in {@code jdkHome}. */
    public static Corpus open(URI dataset, Path jdkHome) {
        return withJdk(open(dataset), jdkHome);
    }

    private static Corpus withJdk(Corpus corpus, Path jdkHome) {
        try {
            corpus.database.jdk().choose(jdkHome);
            return corpus;
        } catch (RuntimeException e) {
            corpus.close();
            throw e;
        }
    }

    /**
     * Runs one or more statements of DuckDB's SQL, and returns the rows of the last that has any. Temporary tables,
     * macros and variables last until the corpus is closed. Once a script has made any, queries take turns.
     *
     * @param parameters the values of the {@code ?} marks in that statement
     */
    public Result query(String sql, @Nullable Object... parameters) {
        List<Row> rows = new ArrayList<>();
        List<String> columns = run(sql, Arrays.asList(parameters), rows::add);
        return new Result(columns, rows, false, List.of());
    }

    /** Like {@link #query}, for a result too large to hold. The action must not use this corpus. */
    public void forEachRow(String sql, Consumer<Row> action, @Nullable Object... parameters) {
        run(sql, Arrays.asList(parameters), action);
    }

    /** Runs a report on the whole corpus. */
    public Result report(String nameOrFile) {
        return report(nameOrFile, ReportOptions.defaults());
    }

    /** Runs the report with a name such as {@code class-versions}, or the one in a {@code .sql} file. */
    public Result report(String nameOrFile, ReportOptions options) {
        return answer(options.request(ReportLibrary.find(nameOrFile)));
    }

    /** Counts the uses of a class, a package or a member, such as {@code java.lang.Thread#stop}, in the whole corpus. */
    public Result uses(String target) {
        return uses(target, UsesOptions.defaults());
    }

    /** Answers as {@code jarquet uses} does. */
    public Result uses(String target, UsesOptions options) {
        return uses(List.of(target), options);
    }

    /** Answers as {@code jarquet uses} does for several targets. */
    public Result uses(List<String> targets, UsesOptions options) {
        Uses uses = options.uses(targets);
        String fault = uses.fault(database);
        if (fault != null) {
            throw new JarquetException(fault);
        }
        return answer(options.common().request(uses.report()));
    }

    /** Lists what changed between two releases, each a {@code GROUP:ARTIFACT:VERSION}, and who uses it. */
    public Result diff(String before, String after) {
        return diff(before, after, DiffOptions.defaults());
    }

    /** Answers as {@code jarquet diff} does. */
    public Result diff(String before, String after, DiffOptions options) {
        try (Diff diff = Diff.between(database, before, after)) {
            return answer(options.common().request(diff.report(options.isOnlyBreaking())));
        }
    }

    /** Returns what a project that depends on {@code GROUP:ARTIFACT[:VERSION]} gets, as {@code jarquet deps} does. */
    public Result dependencies(String coordinates) {
        return answer(ReportOptions.defaults().request(Deps.of(database, Coordinates.parse(coordinates))));
    }

    /** Returns the selected releases that bring in {@code GROUP:ARTIFACT[:VERSION]}, as {@code deps --reverse} does. */
    public Result dependents(String coordinates, ReportOptions options) {
        return answer(options.request(Deps.reverse(Coordinates.parse(coordinates))));
    }

    /** Returns the SHA-256 that identifies the corpus, whatever the paths and order of its files. */
    public String digest() {
        try (Session own = database.session(null)) {
            return Digest.of(own).sha256();
        }
    }

    /** Returns the lines that {@code jarquet info --lock} prints. */
    public List<String> lock() {
        return LockList.of(CorpusFiles.of(new Snapshot(
                        database.address().storage(),
                        database.dataset().manifest().tables())))
                .lines();
    }

    /** Says what fails when the JVM links a class path, by cause. */
    public Result check(ClassPath classPath) {
        return check(classPath, CheckOptions.defaults());
    }

    /** Answers as {@code jarquet check} does. */
    public Result check(ClassPath classPath, CheckOptions options) {
        return answer(options.common().wholeRequest(options.check(classPath).report(database)));
    }

    /** Lists the public methods of a class path that can reach a target, such as {@code java.lang.System#exit}. */
    public Result reach(String target, ClassPath classPath) {
        return reach(target, classPath, ReportOptions.defaults());
    }

    /** Answers as {@code jarquet reach} does, with the limit and the choice of detail of the options. */
    public Result reach(String target, ClassPath classPath, ReportOptions options) {
        Reach reach = new Reach(target, classPath.source(), options.isDetail());
        String fault = reach.fault(database);
        if (fault != null) {
            throw new JarquetException(fault);
        }
        return answer(options.wholeRequest(reach.report(database)));
    }

    /**
     * Returns what {@code jarquet show} prints for {@code GROUP:ARTIFACT[:VERSION]}, or for a class, such as {@code
     * org.slf4j.Logger#info@org.slf4j:slf4j-api:2.0.17}.
     */
    public String show(String name) {
        StringBuilder text = new StringBuilder();
        if (Sheets.isMeant(database, name)) {
            SheetText.print(Sheets.of(database, name), line -> text.append(line).append('\n'));
            return text.toString();
        }
        try (Show show = new Show(database)) {
            show.print(name, line -> text.append(line).append('\n'));
        }
        return text.toString();
    }

    private Result answer(Request request) {
        try (ReportRun run = ReportRun.of(database, request)) {
            Outcome.Answer answer = (Outcome.Answer) run.outcomes().get(0);
            List<Row> rows = new ArrayList<>();
            List<String> columns = read(run.session(), answer.query(), List.of(), rows::add);
            return new Result(columns, rows, answer.isCut(), run.remarks());
        }
    }

    private List<String> run(String sql, List<?> parameters, Consumer<Row> action) {
        Script script = Script.parse(sql, null);
        sessionHasState |= !script.statements().stream().allMatch(Statement::isQuery);
        if (!sessionHasState) {
            try (Session own = database.session(null)) {
                return run(own, script, parameters, action);
            }
        }
        try {
            sessionLock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the question was interrupted");
        }
        try {
            return run(session, script, parameters, action);
        } finally {
            sessionLock.unlock();
        }
    }

    private static List<String> run(Session session, Script script, List<?> parameters, Consumer<Row> action) {
        List<Statement> statements = script.statements();
        Statement result = script.result() == null ? statements.get(statements.size() - 1) : script.result();

        List<String> columns = List.of();
        for (Statement statement : statements) {
            if (statement.equals(result)) {
                columns = read(session, statement, parameters, action);
            } else {
                session.run(statement);
            }
        }
        return columns;
    }

    private static List<String> read(Session session, Statement statement, List<?> parameters, Consumer<Row> action) {
        try (Cursor cursor = session.open(statement, Cursor.Nested.AS_TEXT, parameters)) {
            List<String> columns =
                    cursor.columns().stream().map(Rows.Column::name).toList();
            for (List<@Nullable Object> values = cursor.next(); values != null; values = cursor.next()) {
                action.accept(new Row(columns, values));
            }
            return columns;
        }
    }

    @Override
    public void close() {
        try (session) {
            database.close();
        }
    }
}
