package io.jarquet.catalog.internal.engine;

import io.jarquet.schema.JarquetException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** Starts DuckDB with the settings that every question relies on. */
public final class DuckDb {
    /** What a script may still {@code SET}. Other settings could name a file to write or allow extensions. */
    private static final String OPEN_SETTINGS = """
            ['threads', 'memory_limit', 'max_memory', 'max_temp_directory_size', 'preserve_insertion_order', 'TimeZone',
             'default_order', 'default_null_order', 'default_collation', 'integer_division', 'pivot_limit',
             'max_expression_depth', 'explain_output', 'enable_progress_bar', 'lambda_syntax', 'disabled_optimizers',
             'parquet_metadata_cache', 'enable_progress_bar_print']
            """;

    /** A join passes up to this many keys down to a scan, which then skips the row groups that have none of them. */
    private static final int KEYS_PASSED_DOWN = 2000;

    private DuckDb() {}

    /** Starts to load the native library on another thread, since that is a third of a short question's time. */
    public static void load() {
        Thread loader = new Thread("jarquet-duckdb") {
            @Override
            public void run() {
                try {
                    Class.forName("org.duckdb.DuckDBNative");
                } catch (ClassNotFoundException | LinkageError e) {
                    // Connecting fails in the same way, and says so.
                }
            }
        };
        loader.setDaemon(true);
        loader.start();
    }

    /** Runs the statements of {@code setUp} while settings can still be changed. */
    static DuckDBConnection connect(Path scratch, @Nullable String memoryLimit, String setUp) {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("allow_persistent_secrets", "false");
        settings.setProperty("temp_directory", scratch.toString());
        settings.setProperty("jdbc_stream_results", "true");
        // Or else an internal error in one query, such as MixedDictionaries, would end every other.
        settings.setProperty("disable_database_invalidation", "true");
        if (memoryLimit != null) {
            settings.setProperty("memory_limit", memoryLimit);
        }
        try {
            DuckDBConnection connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
            execute(
                    connection,
                    setUp + "SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian';"
                            + " SET GLOBAL dynamic_or_filter_threshold = " + KEYS_PASSED_DOWN + ";"
                            + " SET allowed_configs = " + OPEN_SETTINGS + "; SET lock_configuration = true");
            return connection;
        } catch (SQLException e) {
            throw new JarquetException(
                    "cannot start DuckDB: " + DuckMessage.of(e).text(), e);
        } catch (LinkageError e) {
            throw new JarquetException(
                    "cannot load DuckDB, which questions and the index need, on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + ". It runs on Linux and Windows for amd64, and on Linux"
                            + " and macOS for arm64. A dataset can be scanned here, and copied to such a machine",
                    e);
        }
    }

    /** A model is bound once for each macro above it, and would read the same footers each time. */
    static DuckDBConnection duplicate(DuckDBConnection connection, boolean estimatesProgress) throws SQLException {
        DuckDBConnection duplicate = connection.duplicate();
        execute(
                duplicate,
                "SET parquet_metadata_cache = true"
                        + (estimatesProgress
                                ? "; SET enable_progress_bar_print = false; SET enable_progress_bar = true"
                                : ""));
        return duplicate;
    }

    private static void execute(DuckDBConnection connection, String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
