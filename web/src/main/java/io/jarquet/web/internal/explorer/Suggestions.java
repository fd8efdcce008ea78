package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text in the search box may be the start of. Each look-up reads a narrow range of a sorted model. */
final class Suggestions {
    /** A class and the start of a member, as in {@code Thread#st}, {@code Thread::st} or {@code java.lang.Thread.st}. */
    private static final Pattern MEMBER = Pattern.compile(
            "(?s)(.+?)(?:#|::)([^(]*).*|((?:.*[./])?\\p{Lu}[^./]*)\\.([^./(\\p{Lu}][^./(]*|[\\p{Lu}_]{2,})?(?:\\(.*)?");

    private static final int LEAST_CHARS = 2;
    private static final int MOST_CHARS = 500;
    private static final int OF_A_KIND = 5;
    private static final int OWNERS = 3;

    /** The rows of a wide range that are read before the best of them are chosen. */
    private static final int SAMPLE = 2000;

    private final Commit commit;
    private final String typed;
    private final List<Suggestion> found = new ArrayList<>();

    record Suggestion(String kind, String text, String href) {}

    /** What was typed for a member. */
    record Member(String owner, String start) {}

    private Suggestions(Commit commit, String typed) {
        this.commit = commit;
        this.typed = typed;
    }

    static List<Suggestion> of(Commit commit, String text) {
        Suggestions suggestions = new Suggestions(commit, text.strip());
        if (suggestions.typed.length() >= LEAST_CHARS && suggestions.typed.length() <= MOST_CHARS) {
            suggestions.libraries();
            memberIn(suggestions.typed).forEach(suggestions::members);
            if (suggestions.found.stream().noneMatch(suggestion -> suggestion.kind.equals("member"))) {
                suggestions.names();
            }
        }
        return suggestions.found;
    }

    /** Returns one member or none. */
    static List<Member> memberIn(String typed) {
        Matcher member = MEMBER.matcher(typed);
        if (typed.length() > MOST_CHARS || !member.matches()) {
            return List.of();
        }
        int first = member.group(1) != null ? 1 : 3;
        return List.of(new Member(member.group(first), member.group(first + 1) == null ? "" : member.group(first + 1)));
    }

    /** Returns a query for the {@code name}s of the classes that end with what was typed, the most used first. */
    static String classesEndingWith(String typed) {
        return """
                SELECT name FROM search_words WHERE key = %s AND kind = 'class' AND ends_with('.' || lower(name_key(name)), %s)
                ORDER BY uses DESC, name
                """.formatted(literal(lastWord(typed)), literal("." + keyOf(typed)));
    }

    private void libraries() {
        String sought = typed.toLowerCase(Locale.ROOT);
        Links links = new Links(commit.holders());
        commit.holders().stream()
                .filter(holder -> holder.toLowerCase(Locale.ROOT).contains(sought))
                .sorted(Comparator.comparing((String holder) -> !holder.endsWith(":" + sought))
                        .thenComparing(holder -> !holder.contains(":" + sought)))
                .limit(OF_A_KIND - 1)
                .forEach(holder -> found.add(new Suggestion("library", Spelling.text(holder), links.holder(holder))));
        if (typed.matches("[^:]+:[^:]+:.*")) {
            commit.query(
                            "SELECT release FROM explorer.shelf WHERE starts_with(release, %s) GROUP BY release ORDER BY min(age) LIMIT %d"
                                    .formatted(literal(typed), OF_A_KIND))
                    .forEach(row ->
                            add("artifact", Spelling.text(row.text("release")), Links.release(row.text("release"))));
        }
    }

    private void members(Member member) {
        List<Row> owners = commit.query(classesEndingWith(member.owner()) + " LIMIT " + OWNERS);
        if (owners.isEmpty()) {
            return;
        }
        String starts = "starts_with(lower(name), " + literal(member.start().toLowerCase(Locale.ROOT)) + ")";
        List<Row> rows = commit.query("""
                SELECT owner, name FROM pool_references WHERE owner IN (%s) AND %s
                GROUP BY owner, name ORDER BY name <> %s, count(*) DESC, owner, name LIMIT %d
                """.formatted(
                        owners.stream().map(row -> literal(row.text("name"))).collect(joining(", ")),
                        starts,
                        literal(member.start()),
                        2 * OF_A_KIND));
        if (rows.isEmpty()) {
            // Nothing uses it, but the class may declare it.
            String owner = owners.get(0).text("name");
            rows = commit.query("""
                    SELECT %s AS owner, name FROM (
                        SELECT name FROM methods WHERE class_id IN (%2$s) UNION SELECT name FROM fields WHERE class_id IN (%2$s))
                    WHERE %3$s ORDER BY name LIMIT %4$d
                    """.formatted(
                            literal(owner), ClassPage.idsOf(ClassPage.parentsOf(commit, owner)), starts, OF_A_KIND));
        }
        rows.forEach(row -> add(
                "member",
                Spelling.name(row.text("owner")) + "#" + Spelling.text(row.text("name")),
                Links.member(row.text("owner"), row.text("name"), "")));
    }

    /** One statement, so that DuckDB reads the models side by side. */
    private void names() {
        String word = lastWord(typed);
        boolean isQualified = word.length() < typed.length();
        List<String> parts = new ArrayList<>();
        if (word.length() >= (isQualified ? 1 : LEAST_CHARS)) {
            parts.add("""
                    SELECT kind, name FROM search_words WHERE %s AND %s
                    QUALIFY row_number() OVER (PARTITION BY kind ORDER BY key <> %s, uses DESC, name) <= %d
                    ORDER BY kind, key <> %3$s, uses DESC, name
                    """.formatted(
                    startsWith("key", word),
                    isQualified
                            ? "kind = 'class' AND contains(lower(name_key(name)), " + literal(keyOf(typed)) + ")"
                            : "true",
                    literal(word),
                    OF_A_KIND));
        }
        if (isQualified) {
            parts.add(
                    "SELECT DISTINCT 'class' AS kind, name FROM (FROM class_parents WHERE %s LIMIT %d) ORDER BY name LIMIT %d"
                            .formatted(startsWith("name", typed.replace('.', '/')), SAMPLE, OF_A_KIND));
        }
        if (commit.isIndexed()
                && !commit.database().dataset().manifest().files("instructions").isEmpty()) {
            parts.add("""
                    SELECT 'string' AS kind, text AS name FROM (FROM string_references WHERE %s LIMIT %d)
                    GROUP BY text ORDER BY text <> %s, count(*) DESC, text LIMIT 3
                    """.formatted(startsWith("text", typed), SAMPLE, literal(typed)));
        }
        if (parts.isEmpty()) {
            return;
        }
        for (Row row : commit.query(parts.stream().collect(joining(") UNION ALL (", "FROM ((", "))")))) {
            String name = row.text("name");
            switch (row.text("kind")) {
                case "class" -> add("class", Spelling.name(name), Links.type(name, ""));
                case "member" -> add("member", Spelling.text(name), Links.search(name) + "#members");
                default -> add("string", '"' + Spelling.text(name) + '"', Links.string(name));
            }
        }
    }

    private void add(String kind, String text, Object href) {
        Suggestion suggestion = new Suggestion(kind, text, href.toString());
        if (!suggestion.href().isEmpty()
                && !found.contains(suggestion)
                && found.stream().filter(other -> other.kind.equals(kind)).count() < 2 * OF_A_KIND) {
            found.add(suggestion);
        }
    }

    private static String startsWith(String column, String start) {
        return "starts_with(" + column + ", " + literal(start) + ")";
    }

    /** Spells what was typed as {@code name_key} does, in lower case. */
    static String keyOf(String typed) {
        return typed.replace('/', '.').replace('$', '.').toLowerCase(Locale.ROOT);
    }

    private static String lastWord(String typed) {
        return keyOf(typed).substring(keyOf(typed).lastIndexOf('.') + 1);
    }
}
