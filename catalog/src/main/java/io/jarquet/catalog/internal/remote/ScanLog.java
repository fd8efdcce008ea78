package io.jarquet.catalog.internal.remote;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.duckdb.DuckDBConnection;

/** DuckDB's log of the row groups that its Parquet scans read and skip. All connections share it. */
final class ScanLog {
    static final String ENABLE = "CALL enable_logging('PhysicalOperator', storage = 'memory');";

    /** Each message repeats the scan's filters, with up to thousands of keys, so {@code duckdb_logs_parsed} is too slow. */
    private static final String LAST_QUERY = """
            WITH scans AS (
                SELECT query_id, contains(message, ': ReadRowGroup, ') AS is_read,
                    regexp_extract(right(message, 200), '([\\w-]+\\.parquet).?, row_group_id=(\\d+)', ['name', 'id']) AS part
                FROM duckdb_logs
                WHERE connection_id = current_connection_id() AND (is_read OR contains(message, ': SkipRowGroup, '))
            )
            SELECT part.name, part.id::INTEGER, is_read
            FROM scans
            WHERE part.id <> ''
            QUALIFY query_id = max(query_id) OVER ()
            """;

    private int running;

    /** What a query did in one file. It reads ahead, so it may have been about to read several row groups. */
    record Scan(BitSet read, BitSet skipped) {
        boolean hasSkipped() {
            return !skipped.isEmpty();
        }
    }

    synchronized void enter() {
        running++;
    }

    /** Empties the log, unless a statement that still runs may need it. */
    synchronized void leave(Connection connection) {
        emptyIfAlone(connection);
        running--;
    }

    private synchronized void emptyIfAlone(Connection connection) {
        if (running > 1) {
            return;
        }
        // The statement's own connection may be streaming a result.
        try (Connection other = connection.unwrap(DuckDBConnection.class).duplicate();
                var statement = other.createStatement()) {
            statement.execute("CALL truncate_duckdb_logs()");
        } catch (SQLException closedMeanwhile) {
            // A closed database has no log.
        }
    }

    /** Returns, by the files' names, the scans of this connection's last query, which ended in {@code failure}. */
    Map<String, Scan> lastScans(Connection connection, SQLException failure) throws SQLException {
        Map<String, Scan> scans = new HashMap<>();
        try (var statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(LAST_QUERY)) {
            while (rows.next()) {
                Scan scan = scans.computeIfAbsent(rows.getString(1), name -> new Scan(new BitSet(), new BitSet()));
                (rows.getBoolean(3) ? scan.read : scan.skipped).set(rows.getInt(2));
            }
        } catch (SQLException inFailedTransaction) {
            failure.addSuppressed(inFailedTransaction);
            throw failure;
        }
        emptyIfAlone(connection);
        return scans;
    }
}
