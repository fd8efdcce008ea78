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
 * {@code hits} first loses the rows that cannot match. A drill answers once.
 */
public final class Drill {
    private static final Pattern HITS =
            Pattern.compile("(?i)CREATE\\s+(OR\\s+REPLACE\\s+)?TEMP(ORARY)?\\s+TABLE\\s+hits\\b");
    /** In the rows of these, a NULL stands for every value. */
    private static final Pattern SUBTOTALS = Pattern.compile("(?i)\\b(GROUPING\\s+SETS|ROLLUP|CUBE)\\b");

    private static final String LIBRARY = "library";

    /** Where the hits cannot tell the keys apart, as with the values of an argument, samples come from so many classes. */
    private static final int CLASSES_IN_DOUBT = 100;

    private final Session session;
    private final Report report;
    private final Statement detail;
    private final List<Map<String, @Nullable String>> keys;
    private final List<String> keyColumns;
    private final List<Row> archives;

    /** None unless the hits are a table, which can lose rows. */
    private final List<String> hitColumns;

    /**
     * A query for a part of the detail.
     *
     * @param isWhole whether the detail has nothing by which to match the key, so that this is all of it
     */
    public record Part(String query, boolean isWhole) {}

    /** Takes a report that has a detail, and at least one key. All keys have the same columns. */
    public Drill(Session session, Report report, List<Map<String, @Nullable String>> keys) {
        this.session = session;
        this.report = report;
        this.keys = keys;
        detail = Objects.requireNonNull(report.detailStatement());
        keyColumns = List.copyOf(keys.get(0).keySet());
        boolean hasHits = report.script().statements().stream()
                .anyMatch(statement -> HITS.matcher(statement.sql()).lookingAt());
        hitColumns = hasHits ? columnsOf("hits") : List.of();
        String holders = list(keys.stream()
                .map(key -> key.get(LIBRARY))
                .filter(Objects::nonNull)
                .map(holder -> literal(holder)));
        archives = !keyColumns.contains(LIBRARY)
                ? List.of()
                : Grid.of(session, """
                SELECT holder, archive_id, path FROM whole_archive_libraries() JOIN whole_archives() USING (archive_id)
                WHERE holder IN (%s) ORDER BY path, root
                """.formatted(holders)).rows();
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

    /** Returns all of the detail that is behind the keys. */
    public Part all() {
        if (!toldByHits().isEmpty()) {
            narrowHits("");
        }
        if (!report.statementsToRun().contains(detail)) {
            session.run(detail);
        }
        List<String> columns = columnsOf("detail");
        List<String> matched = matchedIn(columns);
        return new Part("FROM detail WHERE " + any(matched, columns), matched.isEmpty());
    }

    /**
     * Returns a few rows of the detail for each key, from few {@code classes} if the report has hits. Returns none at all if
     * the detail cannot be matched.
     */
    public List<Grid> samples(int classes, int rows) {
        boolean isFew = hitColumns.containsAll(List.of("archive_id", "class_id"));
        if (isFew) {
            String ids = list(archives.stream().map(row -> row.text("archive_id")));
            narrowHits(
                    "QUALIFY dense_rank() OVER (PARTITION BY %s ORDER BY list_position([%s]::BIGINT[], archive_id), archive_id, class_id) <= %d"
                            .formatted(
                                    which(toldByHits(), hitColumns),
                                    ids,
                                    toldByHits().equals(keyColumns) ? classes : CLASSES_IN_DOUBT));
        }
        if (!report.statementsToRun().contains(detail)) {
            // A view would be planned each time that it is named, which costs as much as to find a few sites.
            session.run(isFew ? detail.sql().replaceFirst("(?i)\\bVIEW\\b", "TABLE") : detail.sql());
        }
        List<String> names = columnsOf("detail");
        List<String> matched = matchedIn(names);
        if (matched.isEmpty()) {
            return List.of();
        }
        try (Cursor found =
                session.open("SELECT " + which(matched, names) + ", * FROM detail WHERE " + any(matched, names))) {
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

    /** Returns the columns of the key by which hits can be chosen. One that the answer or the detail makes anew is another. */
    private List<String> toldByHits() {
        if (keyColumns.equals(List.of(LIBRARY)) && hitColumns.contains("archive_id")) {
            return keyColumns;
        }
        String later = detail.sql() + " " + lastStatement();
        return keyColumns.stream()
                .filter(hitColumns::contains)
                .filter(column -> !Pattern.compile("(?i)\\bAS\\s+\"?" + Pattern.quote(column) + "\\b")
                        .matcher(later)
                        .find())
                .toList();
    }

    private String lastStatement() {
        List<Statement> statements = report.script().statements();
        return statements.get(statements.size() - 1).sql();
    }

    private List<String> matchedIn(List<String> detailColumns) {
        List<String> shared =
                keyColumns.stream().filter(detailColumns::contains).toList();
        return shared.isEmpty() && keyColumns.contains(LIBRARY) && detailColumns.contains("path")
                ? List.of(LIBRARY)
                : shared;
    }

    private void narrowHits(String further) {
        session.run("CREATE OR REPLACE TEMP TABLE hits AS FROM hits WHERE " + any(toldByHits(), hitColumns) + " "
                + further);
    }

    private List<String> columnsOf(String table) {
        return Grid.of(session, "FROM " + table + " LIMIT 0").names();
    }

    private String any(List<String> tested, List<String> columns) {
        return keys.stream().map(key -> condition(key, tested, columns)).collect(joining(" OR "));
    }

    private String which(List<String> tested, List<String> columns) {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> "WHEN " + condition(keys.get(i), tested, columns) + " THEN " + i)
                .collect(joining(" ", "CASE ", " END"));
    }

    /** Tests some parts of a key in a table with these columns. */
    private String condition(Map<String, @Nullable String> key, List<String> tested, List<String> columns) {
        List<String> tests = new ArrayList<>(List.of("true"));
        for (String column : tested) {
            String value = key.get(column);
            String held = value != null && column.equals(LIBRARY) ? heldBy(value, columns) : null;
            if (!columns.contains(column)) {
                tests.add(Objects.requireNonNullElse(held, "true"));
            } else if (value == null) {
                tests.add(SUBTOTALS.matcher(lastStatement()).find() ? "true" : identifier(column) + " IS NULL");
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
