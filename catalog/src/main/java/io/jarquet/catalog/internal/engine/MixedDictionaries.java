package io.jarquet.catalog.internal.engine;

import java.sql.SQLException;

/**
 * A fault of DuckDB 2.0.0. A hash join whose first build rows come with a dictionary stores only their indexes, and
 * fails if later rows come without it. That happens when a join below it spills, so it depends on the free memory. No
 * setting turns this off, but DuckDB does not try it on a build side that reads a materialised CTE.
 */
final class MixedDictionaries {
    private MixedDictionaries() {}

    /** DuckDB throws this before it stores anything wrong, so the statement can run again. */
    static boolean caused(SQLException e) {
        return String.valueOf(e.getMessage()).contains("dict-surviving");
    }

    /** Returns the same rows through a CTE. It keeps a join from skipping row groups, so it is only for a second try. */
    static String avoidedIn(String rows) {
        return "WITH jarquet_rows AS MATERIALIZED (" + rows + ") FROM jarquet_rows";
    }
}
