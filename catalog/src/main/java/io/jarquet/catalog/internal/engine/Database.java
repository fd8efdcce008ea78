package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexFolder;
import io.jarquet.catalog.internal.index.LocalIndex;
import io.jarquet.catalog.internal.jdk.JdkChoice;
import io.jarquet.catalog.internal.remote.Pager;
import io.jarquet.catalog.internal.remote.RemoteIndex;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.models.internal.definition.Subset;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.JarquetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * A DuckDB in memory that reads one dataset, for any number of sessions side by side. It loads no extension, and writes
 * only in a scratch folder of its own, which goes when it is closed or the process is told to end.
 */
public final class Database implements AutoCloseable {
    private final Address address;
    private final @Nullable Pager pager;
    private final Path scratch;
    private final DuckDBConnection connection;
    private final Models models;
    private final JdkChoice jdk = new JdkChoice();
    private final Watchdog watchdog = new Watchdog();
    private final AtomicInteger names = new AtomicInteger();
    private final Thread cleanUp = new Thread(this::abandon, "jarquet-clean-up");
    private volatile Edition edition;
    private volatile long fetchedBytes;
    private volatile boolean estimatesProgress;
    private volatile @Nullable String task;

    private Database(Address address, @Nullable String memoryLimit, @Nullable Path spillFolder) {
        Path local = address.local();
        Manifest manifest = local == null
                ? ManifestFile.read(address.storage())
                : Dataset.open(local).manifest();
        this.address = address;
        this.models = new Models();
        this.scratch = Scratch.create(local, spillFolder);
        Pager opened = null;
        try {
            opened = local == null ? new Pager(address.storage(), scratch, this::noteFetched) : null;
            this.connection = DuckDb.connect(scratch, memoryLimit, opened == null ? "" : Pager.setUp());
        } catch (RuntimeException e) {
            release(opened, scratch);
            throw e;
        }
        this.pager = opened;
        this.edition = new Edition(
                this, new Dataset(opened == null ? Objects.requireNonNull(local) : opened.folder(), manifest));
        Runtime.getRuntime().addShutdownHook(cleanUp);
        watchdog.start();
    }

    /**
     * Opens the latest commit.
     *
     * @param memoryLimit such as {@code 2GB}; null leaves it to DuckDB
     * @param spillFolder where the scratch folder is made; null for the system's temporary folder
     */
    public static Database open(Address address, @Nullable String memoryLimit, @Nullable Path spillFolder) {
        DuckDb.load();
        return new Database(address, memoryLimit, spillFolder);
    }

    public static Database open(Path folder, @Nullable String memoryLimit, @Nullable Path spillFolder) {
        return open(Address.of(folder), memoryLimit, spillFolder);
    }

    public Address address() {
        return address;
    }

    /** Returns the index of the present commit. */
    public IndexFolder indexFolder() {
        return edition.index().folder();
    }

    /** Returns how many bytes of a remote dataset have been fetched since it was opened. */
    public long fetchedBytes() {
        return fetchedBytes;
    }

    /** Has DuckDB estimate the progress of the sessions that follow, which costs them a little. */
    public void estimateProgress() {
        estimatesProgress = true;
    }

    /** Says what the statements that follow are for. */
    public void noteTask(@Nullable String task) {
        this.task = task;
    }

    /** May be called from any thread. */
    public Activity activity() {
        return new Activity(jdk.isReading() ? "reading the JDK" : task, watchdog.percent(), fetchedBytes);
    }

    /** Returns the present commit. The folder of a remote one has only what DuckDB has needed. */
    public Dataset dataset() {
        return edition.dataset();
    }

    public Models models() {
        return models;
    }

    public JdkChoice jdk() {
        return jdk;
    }

    /** Opens a connection with temporary tables and variables of its own, whose views show {@code subset} or all. */
    public Session session(@Nullable Subset subset) {
        return new Session(this, newConnection(), subset, null);
    }

    /** Opens a session that fails, and does not move on, if a writer deletes a file of the present commit. */
    public Session fixedSession() {
        return sessionOn(edition);
    }

    /** Returns why a model that the index could have had was worked out instead, or null if none was. */
    public @Nullable String whyNotIndexed() {
        return edition.index().whyMissed();
    }

    /** Returns a name for a schema or scratch file that nothing else in this database has. */
    public String newName() {
        return "jarquet_" + names.incrementAndGet();
    }

    Session sessionOn(Edition fixed) {
        return new Session(this, newConnection(), null, fixed);
    }

    Edition edition() {
        return edition;
    }

    /**
     * Returns the edition to go on with after a failure: the latest commit if a writer has deleted a file of this one,
     * and this commit anew if a file of its index has changed.
     */
    synchronized Edition renewIfOvertaken(Edition failed) {
        if (!failed.equals(edition)) {
            return edition;
        }
        Dataset dataset = failed.dataset();
        boolean isWhole = dataset.manifest().liveFiles().stream()
                .allMatch(file -> pager == null
                        ? Files.exists(dataset.folder().resolve(file.path()))
                        : !pager.isLost(file.checked()));
        Dataset latest = isWhole ? dataset : pager == null ? Dataset.open(dataset.folder()) : pager.latest();
        if (!latest.equals(dataset) || failed.index().hasChanged()) {
            edition = new Edition(this, latest);
        }
        return edition;
    }

    DuckDBConnection newConnection() {
        watchdog.check();
        try {
            return DuckDb.duplicate(connection, estimatesProgress);
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    /** Returns null for a dataset on this machine. */
    @Nullable
    Pager pager() {
        return pager;
    }

    IndexFolder newIndexFolder() {
        return pager == null ? new LocalIndex(Objects.requireNonNull(address.local())) : new RemoteIndex(pager);
    }

    private void noteFetched(long bytes) {
        fetchedBytes = bytes;
        watchdog.check();
    }

    private static void release(@Nullable Pager pager, Path scratch) {
        if (pager != null) {
            pager.close();
        }
        Scratch.delete(scratch);
    }

    Watchdog watchdog() {
        return watchdog;
    }

    Path jdkFacts() {
        return jdk.facts(this::newConnection, models, scratch);
    }

    Path earlierJdkFacts(String home) {
        return jdk.earlierFacts(home, this::newConnection, models, scratch);
    }

    /** Returns the folder for files that last no longer than this database. */
    public Path scratch() {
        return scratch;
    }

    private void abandon() {
        watchdog.close();
        release(pager, scratch);
    }

    /** Cancels the questions that are still running. */
    @Override
    public void close() {
        try {
            watchdog.close();
            connection.close();
        } catch (SQLException e) {
            throw new JarquetException(
                    "cannot close DuckDB: " + DuckMessage.of(e).text(), e);
        } finally {
            release(pager, scratch);
            try {
                Runtime.getRuntime().removeShutdownHook(cleanUp);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running, and does the same.
            }
        }
    }
}
