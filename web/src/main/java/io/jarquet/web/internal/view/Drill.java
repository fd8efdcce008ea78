package io.jarquet.web.internal.view;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.queries.internal.report.Report;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the part of a report's {@code detail} that is behind some of its rows, in the session in which the report ran.
 * A row is known by its key: the columns before its first number. The detail is matched on those that it has too, and a
 * {@code library} also by the paths of that library's archives. Locating sites is what costs time, so the report's table
 * {@code hits} first loses the rows that do not match.
 */
public final class Drill {
    private static final Pattern HITS =
            Pattern.compile("(?i)CREATE\\s+(OR\\s+REPLACE\\s+)?TEMP(ORARY)?\\s+TABLE\\s+hits\\b");
    private static final String LIBRARY = "library";

    private final Session session;
    private final Report report;
    private final List<Map<String, @Nullable String>> keys;
    private final List<String> detailColumns;
    private final List<String> matched;
    private final List<Row> archives;

    /** Takes a report that has a detail, and at least one key. All keys have the same columns. */
    public Drill(Session session, Report report, List<Map<String, @Nullable String>> keys) {
        this.session = session;
        this.report = report;
        this.keys = keys;
        Statement detail = Objects.requireNonNull(report.detailStatement());
        if (!report.statementsToRun().contains(detail)) {
            session.run(detail);
        }
        detailColumns = columnsOf("detail");
        List<String> shared =
                keys.get(0).keySet().stream().filter(detailColumns::contains).toList();
        boolean isByPath = shared.isEmpty() && keys.get(0).containsKey(LIBRARY) && detailColumns.contains("path");
        matched = isByPath ? List.of(LIBRARY) : shared;
        archives = !matched.contains(LIBRARY)
                ? List.of()
                : Grid.of(session, """
                        SELECT holder, archive_id, path FROM whole_archive_libraries() JOIN whole_archives() USING (archive_id)
                        WHERE holder IN (%s) ORDER BY path, root
                        """.formatted(list(keys.stream()
                                .map(key -> key.get(LIBRARY))
                                .filter(Objects::nonNull)
                                .map(holder -> literal(holder)))))
                        .rows();
    }

    public static Map<String, @Nullable String> keyOf(Row row) {
        Map<String, @Nullable String> key = new LinkedHashMap<>();
        for (Rows.Column column : row.columns()) {
            if (column.kind() == Rows.Kind.NUMBER) {
                break;
            }
            key.put(column.name(), row.has(column.name()) ? row.text(column.name()) : null);
        }
        return key;
    }

    /** Returns the columns of the key that the detail can be matched on. Without any, every row matches. */
    public List<String> matchedColumns() {
        return matched;
    }

    /** Returns a query for all of the detail that is behind the keys. */
    public String all() {
        narrowHits(hitColumns(), "");
        return "FROM detail WHERE " + any(detailColumns);
    }

    /** Returns a few rows of the detail for each key, from at most {@code classes} classes if the report has hits. */
    public List<Grid> samples(int classes, int rows) {
        List<String> hitColumns = hitColumns();
        boolean tellsKeysApart = hitColumns.containsAll(List.of("archive_id", "class_id"))
                && matched.stream().allMatch(column -> column.equals(LIBRARY) || hitColumns.contains(column));
        narrowHits(
                hitColumns,
                !tellsKeysApart
                        ? ""
                        : """
                QUALIFY dense_rank() OVER (
                    PARTITION BY %s ORDER BY list_position([%s]::BIGINT[], archive_id), archive_id, class_id) <= %d
                """.formatted(
                                        which(hitColumns),
                                        list(archives.stream().map(row -> row.text("archive_id"))),
                                        classes));
        try (Cursor found =
                session.open("SELECT " + which(detailColumns) + ", * FROM detail WHERE " + any(detailColumns))) {
            List<Rows.Column> columns =
                    found.columns().subList(1, found.columns().size());
            List<List<Row>> samples =
                    keys.stream().<List<Row>>map(key -> new ArrayList<>()).toList();
            for (var values = found.next(); values != null; values = found.next()) {
                List<Row> own = samples.get(((Number) Objects.requireNonNull(values.get(0))).intValue());
                if (own.size() < rows) {
                    own.add(new Row(columns, values.subList(1, values.size())));
                }
            }
            return samples.stream()
                    .map(own -> new Grid(columns, own, own.size()))
                    .toList();
        }
    }

    private void narrowHits(List<String> hitColumns, String further) {
        if (!hitColumns.isEmpty()) {
            session.run("CREATE OR REPLACE TEMP TABLE hits AS FROM hits WHERE " + any(hitColumns) + " " + further);
        }
    }

    /** Returns none unless the hits are a table, which can lose rows. */
    private List<String> hitColumns() {
        boolean isTable = report.script().statements().stream()
                .anyMatch(statement -> HITS.matcher(statement.sql()).lookingAt());
        return isTable ? columnsOf("hits") : List.of();
    }

    private List<String> columnsOf(String table) {
        return Grid.of(session, "FROM " + table + " LIMIT 0").names();
    }

    private String any(List<String> columns) {
        return keys.stream().map(key -> condition(key, columns)).collect(joining(" OR "));
    }

    private String which(List<String> columns) {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> "WHEN " + condition(keys.get(i), columns) + " THEN " + i)
                .collect(joining(" ", "CASE ", " END"));
    }

    /** Tests as much of the key as a table with these columns can tell. */
    private String condition(Map<String, @Nullable String> key, List<String> columns) {
        List<String> tests = new ArrayList<>(List.of("true"));
        for (String column : matched) {
            String value = key.get(column);
            String held = value != null && column.equals(LIBRARY) ? heldBy(value, columns) : null;
            if (!columns.contains(column)) {
                tests.add(Objects.requireNonNullElse(held, "true"));
            } else if (value == null) {
                tests.add(identifier(column) + " IS NULL");
            } else {
                // A ranking lists an archive without coordinates by its path, where a detail leaves the library out.
                String equal = identifier(column) + "::VARCHAR = " + literal(value);
                tests.add(held == null ? equal : "(" + equal + " OR library IS NULL AND " + held + ")");
            }
        }
        return "(" + String.join(" AND ", tests) + ")";
    }

    private @Nullable String heldBy(String holder, List<String> columns) {
        Function<String, Stream<String>> values = column -> archives.stream()
                .filter(row -> row.text("holder").equals(holder))
                .map(row -> row.text(column));
        if (columns.contains("archive_id")) {
            return "archive_id IN (" + list(values.apply("archive_id")) + ")";
        }
        return columns.contains("path")
                ? "path IN (" + list(values.apply("path").map(path -> literal(path))) + ")"
                : null;
    }

    private static String list(Stream<String> expressions) {
        String joined = expressions.collect(joining(", "));
        return joined.isEmpty() ? "NULL" : joined;
    }
}
