package io.jarquet.queries.internal.engine;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.Catalog;
import io.jarquet.queries.internal.jdk.JdkChoice;
import io.jarquet.queries.internal.jdk.JdkViews;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** A DuckDB in memory that reads one dataset. It loads no extension, and writes only in a scratch folder of its own. */
public final class Database implements AutoCloseable {
    /** What a script may still {@code SET}. Other settings could name a file to write or allow extensions. */
    private static final String OPEN_SETTINGS = """
            ['threads', 'memory_limit', 'max_memory', 'max_temp_directory_size', 'preserve_insertion_order', 'TimeZone',
             'default_order', 'default_null_order', 'default_collation', 'integer_division', 'pivot_limit',
             'max_expression_depth', 'explain_output', 'enable_progress_bar', 'lambda_syntax', 'disabled_optimizers']
            """;

    private final Path scratch;
    private final DuckDBConnection connection;
    private final JdkChoice jdk = new JdkChoice();
    private @Nullable JdkViews jdkViews;
    private volatile Dataset dataset;
    private int names;

    private Database(Dataset dataset, Path scratch, DuckDBConnection connection) {
        this.dataset = dataset;
        this.scratch = scratch;
        this.connection = connection;
    }

    /**
     * Opens the latest commit.
     *
     * @param memoryLimit such as {@code 2GB}; null leaves it to DuckDB
     * @param spillFolder where the scratch folder is made; null for the system's temporary folder
     */
    public static Database open(Path folder, @Nullable String memoryLimit, @Nullable Path spillFolder) {
        Dataset dataset = readWhileDuckDbLoads(folder);
        Path scratch =
                newScratch(folder, spillFolder == null ? Path.of(System.getProperty("java.io.tmpdir")) : spillFolder);
        try {
            return new Database(dataset, scratch, connect(scratch, memoryLimit));
        } catch (SQLException e) {
            delete(scratch);
            throw new JarquetException(
                    "cannot start DuckDB: " + DuckMessage.of(e).text(), e);
        }
    }

    /** Loading the driver and reading the manifest each take about a fifth of a short query's time. */
    private static Dataset readWhileDuckDbLoads(Path folder) {
        CompletableFuture<?> driver = CompletableFuture.runAsync(DuckDBDriver::new);
        try {
            return Dataset.open(folder);
        } finally {
            driver.join();
        }
    }

    private static Path newScratch(Path dataset, Path parent) {
        try {
            OutputFile.resolveOutside(dataset, parent);
            Path scratch = Files.createTempDirectory(
                    Files.isDirectory(parent) ? parent : Files.createDirectories(parent), "jarquet-");
            scratch.toFile().deleteOnExit();
            return scratch;
        } catch (IOException e) {
            throw new JarquetException(parent + ": cannot spill there (" + e + "); name a folder with --spill-dir", e);
        }
    }

    private static DuckDBConnection connect(Path scratch, @Nullable String memoryLimit) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("allow_persistent_secrets", "false");
        settings.setProperty("temp_directory", scratch.toAbsolutePath().toString());
        settings.setProperty("jdbc_stream_results", "true");
        if (memoryLimit != null) {
            settings.setProperty("memory_limit", memoryLimit);
        }
        DuckDBConnection connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
        try (var statement = connection.createStatement()) {
            statement.execute("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'; SET allowed_configs = "
                    + OPEN_SETTINGS + "; SET lock_configuration = true");
        }
        return connection;
    }

    public Dataset dataset() {
        return dataset;
    }

    /** Opens a connection with temporary tables and variables of its own, whose views show {@code subset} or all. */
    public Session session(Catalog.@Nullable Subset subset) {
        try {
            return new Session(this, connection.duplicate(), subset);
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    /** Moves to the latest commit if a writer has deleted a file of this one, and returns whether it did. */
    public synchronized boolean reopenIfReplaced() {
        boolean isWhole = dataset.manifest().tables().values().stream()
                .flatMap(files -> files.stream())
                .allMatch(file -> Files.exists(dataset.folder().resolve(file.path())));
        if (isWhole) {
            return false;
        }
        Dataset latest = Dataset.open(dataset.folder());
        if (latest.manifest().equals(dataset.manifest())) {
            return false;
        }
        dataset = latest;
        return true;
    }

    /** Returns a name for a schema or scratch file that nothing else in this database has. */
    public synchronized String newName() {
        return "jarquet_" + ++names;
    }

    public JdkChoice jdk() {
        return jdk;
    }

    Path jdkFacts() {
        return jdk.facts(connection::duplicate, scratch);
    }

    synchronized JdkViews jdkViews() {
        if (jdkViews == null) {
            jdkViews = new JdkViews();
        }
        return jdkViews;
    }

    Path scratch() {
        return scratch;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        } finally {
            delete(scratch);
        }
    }

    private static void delete(Path scratch) {
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            // Someone else has cleaned the temporary folder.
        }
    }
}
