package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.made.Maker;
import io.jarquet.catalog.internal.rows.Rows;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Maker}, whose rows are in a table until this is closed. */
final class Making implements Maker.Source, AutoCloseable {
    private final Database database;
    private final Session session;
    private final String table;
    private final String noRows;
    private final @Nullable String earlierRows;

    /** Takes a query that has the model's columns. */
    Making(Database database, Session session, String columns, @Nullable String earlierRows) {
        this.database = database;
        this.session = session;
        this.table = database.newName();
        this.noRows = "FROM (" + columns + ") LIMIT 0";
        this.earlierRows = earlierRows;
    }

    /** Runs the maker of this name, and returns a query for its rows. */
    String make(String maker) throws SQLException {
        session.run("CREATE TABLE " + table + " AS " + noRows);
        try (Appender rows = new Appender(database.newConnection(), "main", table)) {
            Maker.named(maker).make(this, rows::add);
        }
        return "FROM " + table;
    }

    @Override
    public void read(String query, Consumer<Rows> reader) {
        try (Cursor cursor = session.open(query)) {
            reader.accept(cursor);
        }
    }

    @Override
    public void run(String sql) {
        session.run(sql);
    }

    @Override
    public String earlierRows() {
        return earlierRows == null ? noRows : earlierRows;
    }

    @Override
    public void keep(String query) {
        session.run("INSERT INTO " + table + " " + query);
    }

    @Override
    public Path scratchFile() {
        return database.scratch().resolve(database.newName());
    }

    @Override
    public void close() {
        session.run("DROP TABLE IF EXISTS " + table);
    }
}
