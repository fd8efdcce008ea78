package io.jarquet.web.internal.work;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.queries.internal.render.Values;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of slow work, as a Parquet file in the commit's scratch folder. So it takes no memory while it waits to be
 * sorted, paged and downloaded.
 *
 * @param isCut whether the result had more rows than these
 * @param command gives the same rows in a shell; empty if there is none
 */
public record Stored(Path file, long rows, boolean isCut, List<String> remarks, String command) {
    /** Runs a query in a session, which may belong to another database than the commit's. */
    public static Stored of(Commit commit, Session session, Statement query) {
        Path file = commit.database().scratch().resolve(commit.database().newName() + ".parquet");
        Stored uncounted = new Stored(file, 0, false, List.of(), "");
        try (OutputStream out = Files.newOutputStream(file)) {
            session.writeParquet(query, out);
        } catch (IOException e) {
            uncounted.delete();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            uncounted.delete();
            throw e;
        }
        long rows = commit.query("SELECT count(*) AS n FROM (" + uncounted.query() + ")")
                .get(0)
                .number("n");
        return new Stored(file, rows, false, List.of(), "");
    }

    /** Runs a query of our own. */
    public static Stored of(Commit commit, String query) {
        try (Session session = commit.database().session(null)) {
            return of(commit, session, Script.own(query).statements().get(0));
        }
    }

    /** Stores rows that Java made. */
    public static Stored of(Commit commit, Rows rows) {
        List<String> tuples = new ArrayList<>();
        // The first tuple gives the columns their types even if there is no other, and is left out again.
        tuples.add(rows.columns().stream()
                .map(column -> switch (column.kind()) {
                    case NUMBER -> "0";
                    case BOOLEAN -> "false";
                    case TEXT, JSON -> "''";
                })
                .collect(joining(", ", "(", ")")));
        for (var row = rows.next(); row != null; row = rows.next()) {
            tuples.add(row.stream().map(Stored::expression).collect(joining(", ", "(", ")")));
        }
        String names =
                rows.columns().stream().map(column -> identifier(column.name())).collect(joining(", "));
        return of(commit, "FROM (VALUES " + String.join(", ", tuples) + ") t(" + names + ") OFFSET 1");
    }

    private static String expression(@Nullable Object value) {
        return value == null ? "NULL" : value instanceof String text ? literal(text) : Values.text(value);
    }

    public Stored with(List<String> newRemarks, String newCommand) {
        return new Stored(file, rows, isCut, newRemarks, newCommand);
    }

    /** Keeps the first rows, and takes any more as a sign that the result went on. */
    Stored cutTo(long kept) {
        return rows > kept ? new Stored(file, kept, true, remarks, command) : this;
    }

    /** Returns a query for the rows, in order. */
    public String query() {
        return CommitSources.read(
                        file.resolveSibling(""), List.of(file.getFileName().toString()))
                + (isCut ? " LIMIT " + rows : "");
    }

    long bytes() {
        return file.toFile().length();
    }

    void delete() {
        // A file that stays goes with the scratch folder.
        file.toFile().delete();
    }
}
