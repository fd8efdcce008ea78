package io.jarquet.catalog.internal.engine;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import org.duckdb.DuckDBConnection;
import org.duckdb.QueryProgress;
import org.jspecify.annotations.Nullable;

/**
 * Reaches a connection while another thread is using it. DuckDB allows that for these two calls, but the driver's public
 * methods wait for a lock that is held as long as a streamed query looks for its next rows. The caller must keep the
 * connection from being closed meanwhile.
 */
final class NativeConnection {
    private NativeConnection() {}

    static void interrupt(DuckDBConnection connection) {
        call("duckdb_jdbc_interrupt", connection);
    }

    /** Returns DuckDB's estimate for the running statement, or -1. */
    static int percent(DuckDBConnection connection) {
        return call("duckdb_jdbc_query_progress", connection) instanceof QueryProgress progress
                ? (int) progress.getPercentage()
                : -1;
    }

    private static @Nullable Object call(String name, DuckDBConnection connection) {
        try {
            Field handle = DuckDBConnection.class.getDeclaredField("connRef");
            Method method = Class.forName("org.duckdb.DuckDBNative").getDeclaredMethod(name, ByteBuffer.class);
            handle.setAccessible(true);
            method.setAccessible(true);
            Object open = handle.get(connection);
            return open == null ? null : method.invoke(null, open);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this version of DuckDB's driver has no " + name, e);
        }
    }
}
