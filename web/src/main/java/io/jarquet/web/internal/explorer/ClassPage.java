package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.web.internal.explorer.View.Link;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import java.util.List;
import java.util.Map;

/**
 * A class: its hierarchy, members, users and bytecode. Of the classes that have the name it is the one whose digest starts
 * with {@code sha}, or else the one in the archive {@code in}, or else that of the latest library.
 */
final class ClassPage {
    /** A class with more shows one method at a time. */
    private static final int MOST_INSTRUCTIONS = 3000;

    private static final int DIGEST_DIGITS = 12;

    private final Commit commit;
    private final Address address;
    private final String name;
    private final View view;

    private ClassPage(Commit commit, Address address, String name) {
        this.commit = commit;
        this.address = address;
        this.name = name;
        view = new View("Class", Spelling.name(name));
    }

    static View of(Commit commit, Address address) {
        String typed = address.get("name");
        List<Row> parents = parentsOf(commit, typed);
        ClassPage page = new ClassPage(
                commit,
                address,
                parents.isEmpty() ? typed.replace('.', '/') : parents.get(0).text("name"));
        if (parents.isEmpty()) {
            page.outside();
        } else {
            page.inside(parents);
        }
        return page.view;
    }

    /** Returns the {@code class_parents} of every class with a name, which may be typed with dots. */
    static List<Row> parentsOf(Commit commit, String typed) {
        List<Row> found =
                commit.query("FROM class_parents WHERE name = " + literal(typed) + " ORDER BY class_id, ordinal");
        return found.isEmpty() && typed.contains(".") ? parentsOf(commit, typed.replace('.', '/')) : found;
    }

    /** Returns the ids as SQL. A list of constants lets DuckDB skip row groups. */
    static String idsOf(List<Row> rows) {
        return rows.isEmpty()
                ? "NULL"
                : rows.stream().map(row -> row.text("class_id")).distinct().collect(joining(", "));
    }

    /** Takes a row with a {@code class_name} and its {@code sha256}. */
    static Address exactly(Row row, String path) {
        return Links.type(row.text("class_name"), path).with("sha", shortened(row.text("sha256")));
    }

    static String shortened(String sha256) {
        return sha256.substring(0, Math.min(DIGEST_DIGITS, sha256.length()));
    }

    /** Returns a {@code WITH} clause whose step {@code above} has the places at and above a class, with their depth. */
    static String above(String name, String start) {
        return """
                WITH RECURSIVE
                wanted AS (SELECT %1$s AS name),
                hierarchy AS MATERIALIZED (FROM graph_above('wanted', preferring([]))),
                climbed(place_id, depth) AS (
                    SELECT place_id, 0 FROM hierarchy WHERE name = %1$s AND ordinal = 0 AND %2$s
                    UNION
                    -- The bound ends a cycle.
                    SELECT parent_id, depth + 1 FROM climbed JOIN hierarchy USING (place_id)
                    WHERE parent_id IS NOT NULL AND depth < (SELECT count(DISTINCT name) FROM hierarchy)
                ),
                above AS MATERIALIZED (
                    SELECT depth, h.name AS class_name, class_id, access_flags, path,
                        CASE WHEN archive_id IS NOT NULL THEN 'corpus' WHEN access_flags IS NULL THEN 'missing' ELSE 'JDK' END AS origin
                    FROM (SELECT place_id, min(depth) AS depth FROM climbed GROUP BY ALL)
                    JOIN (FROM hierarchy WHERE ordinal = 0) h USING (place_id)
                    LEFT JOIN explorer.shelf USING (archive_id)
                )
                """.formatted(literal(name), start);
    }

    private void outside() {
        String named = "FROM pool_references WHERE owner = " + literal(name);
        if (commit.query(named + " LIMIT 1").isEmpty()
                && commit.query("FROM type_tallies WHERE type_name = " + literal(name) + " LIMIT 1")
                        .isEmpty()) {
            throw new NotFound("class", address.get("name"));
        }
        view.notes.add(new Prose("The corpus names this class but does not hold it, so there is no bytecode."));
        supertypes("is_default");
        view.add(Panel.quick("members", "Members that the corpus names", """
                SELECT name, descriptor, sum(sites)::BIGINT AS sites, owner FROM (%s) WHERE kind <> 'mention'
                GROUP BY ALL ORDER BY sites DESC, name, descriptor
                """.formatted(named)))
                .hiding("owner")
                .links(new Links(commit.holders())::subjectOfCount);
        subtypesAndUsers();
    }

    private void inside(List<Row> parents) {
        String copies = """
                SELECT path, sha256, c.size_bytes, java_release(major_version, minor_version) AS java_release, c.name AS class_name
                    %2$s
                FROM (FROM classes WHERE class_id IN (%1$s)) c
                JOIN (FROM class_places WHERE class_id IN (%1$s)) USING (class_id)
                JOIN (SELECT archive_id, path, preference FROM explorer.shelf) USING (archive_id)
                ORDER BY %3$s preference, precedence, sha256
                """;
        String ids = idsOf(parents);
        Row chosen = commit
                .query(copies.formatted(
                                ids,
                                ", class_id, archive_id, source_file, array_to_string(class_flags(access_flags), ' ') AS flags",
                                "NOT starts_with(sha256, %s), path <> %s,"
                                        .formatted(literal(address.get("sha")), literal(address.get("in"))))
                        + " LIMIT 1")
                .stream()
                .findFirst()
                .orElseThrow(() -> new NotFound("class", address.get("name")));
        if (!chosen.text("sha256").startsWith(address.get("sha"))) {
            view.warnings.add(
                    new Prose("The class with that digest is no longer in the dataset. This is another of its name."));
        }
        long id = chosen.number("class_id");
        facts(
                chosen,
                parents.stream()
                        .filter(row -> row.number("class_id") == id && row.has("parent_name"))
                        .toList());
        // A reader who follows a site wants its instruction first.
        Panel code = code(chosen);
        if (address.has("method")) {
            view.add(code);
        }
        members(chosen);
        supertypes("class_id = " + id + " AND archive_id = " + chosen.number("archive_id"));
        subtypesAndUsers();
        view.add(Panel.quick("copies", "Archives that hold a class of this name", copies.formatted(ids, "", "")))
                .hiding("class_name")
                .rowsOfAPage(10)
                .links((row, column) ->
                        column.equals("sha256") ? exactly(row, row.text("path")).toString() : "");
        if (!address.has("method")) {
            view.add(code);
        }
    }

    private void facts(Row chosen, List<Row> parents) {
        String path = chosen.text("path");
        view.fact("In", path, Links.archive(path));
        view.fact("Flags", chosen.text("flags"));
        for (boolean isSuperclass : List.of(true, false)) {
            view.fact(
                    isSuperclass ? "Superclass" : "Interfaces",
                    parents.stream()
                            .filter(row -> (row.number("ordinal") == 0) == isSuperclass)
                            .map(row -> row.text("parent_name"))
                            .map(parent -> new Link(
                                    Spelling.name(parent),
                                    Links.type(parent, path).toString()))
                            .toList());
        }
        view.fact(
                "Compiled",
                (chosen.has("source_file") ? "from " + chosen.text("source_file") + " " : "") + "for Java "
                        + chosen.text("java_release"));
    }

    private void members(Row chosen) {
        Address self = exactly(chosen, chosen.text("path"));
        view.add(Panel.quick("members", "Members", """
                        SELECT name, descriptor, flags, instructions, %s AS owner FROM (
                            SELECT 0 AS part, field_index AS place, name, descriptor,
                                array_to_string(field_flags(access_flags), ' ') AS flags, NULL AS instructions
                            FROM fields WHERE class_id = %2$d
                            UNION ALL
                            SELECT 1, method_index, name, descriptor, array_to_string(method_flags(access_flags), ' '), instruction_count
                            FROM methods WHERE class_id = %2$d)
                        ORDER BY part, place
                        """.formatted(literal(name), chosen.number("class_id"))))
                .hiding("owner")
                .rowsOfAPage(50)
                .note("A name leads to who uses the member, and a number of instructions to its bytecode.")
                .links((row, column) -> column.equals("instructions")
                        ? Links.code(self, row.text("name") + row.text("descriptor"), "")
                        : "");
    }

    private Panel code(Row chosen) {
        long id = chosen.number("class_id");
        List<Row> methods = commit.query("""
                SELECT method_index, name, descriptor, instruction_count FROM methods
                WHERE class_id = %d AND instruction_count > 0 ORDER BY method_index
                """.formatted(id));
        String asked = address.get("method");
        List<Row> shown = methods.stream()
                .filter(row -> asked.equals(row.text("name") + row.text("descriptor")))
                .toList();
        if (shown.isEmpty()) {
            // A report may spell a method by its name alone, or as Java declares it.
            shown = methods.stream()
                    .filter(row -> asked.equals(row.text("name")) || asked.contains(" " + row.text("name") + "("))
                    .toList();
        }
        boolean isWhole = shown.isEmpty();
        boolean isTooLong = isWhole
                && !address.has("format")
                && methods.stream()
                                .mapToLong(row -> row.number("instruction_count"))
                                .sum()
                        > MOST_INSTRUCTIONS;
        String wanted = isWhole
                ? String.valueOf(!isTooLong)
                : shown.stream().map(row -> row.text("method_index")).collect(joining(", ", "method_index IN (", ")"));
        Panel panel = Panel.quick(
                        "code",
                        "Bytecode",
                        "SELECT *, %s AS class_name, %s AS path FROM class_code(%d) WHERE %s"
                                .formatted(literal(name), literal(chosen.text("path")), id, wanted))
                .style(Panel.Style.CODE)
                .rowsOfAPage(Integer.MAX_VALUE)
                .ifEmpty(
                        isTooLong ? "The class is long, so choose a method among its members." : "No method has code.");
        return isWhole ? panel : panel.action("The whole class", exactly(chosen, chosen.text("path")));
    }

    private void supertypes(String start) {
        view.add(Panel.slow("supertypes", "Supertypes", commit, above(name, start) + """
                SELECT class_name, depth, if(has_flag(access_flags, 'interface'), 'interface', 'class') AS kind, origin, path
                FROM above WHERE depth > 0 OR origin <> 'corpus' ORDER BY depth, kind, class_name
                """))
                .note(
                        "Each is sought in the archive of the class below it, then in the JDK, then in the latest library.");
    }

    private void subtypesAndUsers() {
        if (!name.equals("java/lang/Object")) {
            view.add(Panel.quick("subtypes", "Direct subtypes", """
                            SELECT name AS class_name, count(DISTINCT class_id) AS distinct_classes FROM class_children
                            WHERE parent_key = text_key(%s) GROUP BY ALL ORDER BY class_name
                            """.formatted(literal(name))))
                    .rowsOfAPage(10)
                    .ifEmpty("No class of the corpus extends or implements it.");
        }
        view.add(ReportPage.users(commit, "class-users", Map.of("class", name), null));
    }
}
