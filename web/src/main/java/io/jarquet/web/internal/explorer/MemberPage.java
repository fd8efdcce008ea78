package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import java.util.List;
import java.util.Map;

/** A field or method, with all its overloads unless the address has a {@code descriptor}, and who uses it. */
final class MemberPage {
    /** With more references, even the first count is too slow to come with the page. */
    private static final int MOST_COUNTED_AT_ONCE = 50_000;

    private MemberPage() {}

    static View of(Commit commit, Address address) {
        List<Row> owners = ClassPage.parentsOf(commit, address.get("owner"));
        String owner = owners.isEmpty()
                ? address.get("owner").replace('.', '/')
                : owners.get(0).text("name");
        String name = address.get("name");
        String descriptor = address.get("descriptor");
        if (owner.isEmpty() || name.isEmpty()) {
            throw new NotFound("member", owner + "#" + name);
        }
        String isMeant =
                "name = " + literal(name) + (descriptor.isEmpty() ? "" : " AND descriptor = " + literal(descriptor));
        String references =
                "FROM pool_references WHERE owner = " + literal(owner) + " AND kind <> 'mention' AND " + isMeant;

        View view = new View(
                "Member",
                Spelling.name(owner) + "#" + Spelling.text(name)
                        + (descriptor.startsWith("(") ? Spelling.name(descriptor) : ""));
        view.fact("Class", Spelling.name(owner), Links.type(owner, ""));
        if (!descriptor.isEmpty()) {
            view.fact("Overloads", "All of " + name, Links.member(owner, name, ""));
        }
        List<Row> named =
                commit.query("SELECT descriptor, kind, count(*) AS classes FROM (" + references + ") GROUP BY ALL");
        boolean isFew = named.stream().mapToLong(row -> row.number("classes")).sum() <= MOST_COUNTED_AT_ONCE;
        view.add(ReportPage.users(
                commit,
                "member-users",
                Map.of("owner", owner, "member", name, "descriptor", descriptor),
                isFew ? firstCount(references) : null));
        // The syntax of a target cannot spell every name that a class file can.
        if ((owner + "#" + name).matches("[^#:()*\\s]+#(?!new$)[^#:()*\\s]+")) {
            String target = owner + "#" + name + (descriptor.startsWith("(") ? descriptor : "");
            if (named.stream()
                    .anyMatch(row -> row.text("kind").equals("write")
                            || row.text("descriptor").matches("(?s)\\([^)].*"))) {
                view.add(ArgumentsPage.ofFirst(commit, target));
            } else {
                view.fact("Values", "What it is given", ArgumentsPage.address(target, -1));
            }
        }
        view.add(forms(owner, name, ClassPage.idsOf(owners), isMeant, references));
        view.add(above(commit, owner, isMeant));
        return view;
    }

    /** Counts the references that name the owner itself, which the index has side by side. */
    private static String firstCount(String references) {
        return """
                WITH
                named AS MATERIALIZED (SELECT class_id, sum(sites) AS sites FROM (%s) GROUP BY ALL),
                held AS MATERIALIZED (
                    SELECT holder, archive_id, class_id, sites
                    FROM class_places JOIN named USING (class_id) JOIN explorer.shelf USING (archive_id))
                SELECT holder AS library, sum(sites)::BIGINT AS sites, count(*) AS classes, any_value(archives) AS archives
                FROM (SELECT DISTINCT holder, class_id, sites FROM held)
                JOIN (SELECT holder, count(DISTINCT archive_id) AS archives FROM held GROUP BY ALL) USING (holder)
                GROUP BY holder ORDER BY sites DESC, library
                """.formatted(references);
    }

    private static Panel forms(String owner, String name, String ownerIds, String isMeant, String references) {
        return Panel.quick("forms", "Declarations", """
                        WITH
                        declared AS (
                            SELECT class_id, descriptor, method_flags(access_flags) AS flags, instruction_count AS instructions
                            FROM methods WHERE class_id IN (%1$s) AND %2$s
                            UNION ALL
                            SELECT class_id, descriptor, field_flags(access_flags), NULL FROM fields WHERE class_id IN (%1$s) AND %2$s),
                        latest AS (
                            SELECT descriptor, array_to_string(flags, ' ') AS flags, instructions, path,
                                count(*) OVER (PARTITION BY descriptor) AS declaring_archives
                            FROM declared
                            JOIN (FROM class_places WHERE class_id IN (%1$s)) USING (class_id)
                            JOIN explorer.shelf USING (archive_id)
                            QUALIFY row_number() OVER (PARTITION BY descriptor ORDER BY preference, precedence) = 1),
                        named AS (SELECT descriptor, sum(sites)::BIGINT AS sites FROM (%3$s) GROUP BY ALL)
                        SELECT descriptor, coalesce(sites, 0) AS direct_sites, flags, instructions, declaring_archives, path
                        FROM latest FULL JOIN named USING (descriptor) ORDER BY direct_sites DESC, descriptor
                        """.formatted(ownerIds, isMeant, references))
                .hiding(
                        ownerIds.equals("NULL")
                                ? new String[] {"flags", "instructions", "declaring_archives", "path"}
                                : new String[0])
                .note(
                        "Each that a class of this name declares, as the latest archive has it, or that code names with it.")
                .ifEmpty("No class of this name declares it, and no code names it there.")
                .links((row, column) -> switch (column) {
                    case "descriptor", "direct_sites" ->
                        Links.member(owner, name, row.text("descriptor")).toString();
                    case "instructions" ->
                        Links.code(Links.type(owner, row.text("path")), name + row.text("descriptor"), "");
                    default -> "";
                });
    }

    private static Panel above(Commit commit, String owner, String isMeant) {
        return Panel.slow(
                        "above",
                        "Declared in its supertypes or the JDK",
                        commit,
                        ClassPage.above(owner, "is_default") + """
                        SELECT class_name AS owner, name, descriptor, origin, path
                        FROM (
                            SELECT a.*, name, descriptor FROM methods_of('above') JOIN above a USING (class_id) WHERE depth > 0
                            UNION ALL
                            SELECT a.*, name, descriptor FROM fields_of('above') JOIN above a USING (class_id) WHERE depth > 0
                            UNION ALL
                            SELECT a.*, name, descriptor FROM jdk_members JOIN above a ON owner = class_name
                            WHERE origin = 'JDK' AND is_present
                            UNION ALL
                            SELECT *, NULL, NULL FROM above WHERE origin = 'missing')
                        WHERE origin = 'missing' OR %s AND (depth = 0 OR name NOT LIKE '<%%')
                        ORDER BY depth, owner, descriptor
                        """.formatted(isMeant))
                .note("What it may inherit or override. A class that is missing may declare it too.");
    }
}
