package io.jarquet.queries.internal.uses;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.report.Report;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The report of a target's uses. It is the model {@code uses} taken apart, so that DuckDB plans only the half that the
 * target needs.
 *
 * @param target as the user typed it, such as {@code java.lang.Thread#stop}
 * @param withOverrides whether calls that reach an override or an implementation count too
 * @param embedded whether to find relocated copies of the target, and to mark the sites in embedded copies
 */
public record Uses(String target, boolean withOverrides, boolean embedded) {
    private static final String COUNTS =
            "A site is one use of one API by an instruction or a declaration in a distinct class."
                    + " Strings that name the class may be reflection, and are not part of `all`.";

    private static final String SCRIPT = """
            CREATE TEMP TABLE owners AS %2$s;
            %3$s
            CREATE TEMP TABLE found AS
            WITH narrowed AS (FROM target_hits('direct', %1$s)) %4$s;
            CREATE TEMP VIEW counted AS SELECT * EXCLUDE is_overriding FROM found WHERE %5$s OR NOT is_overriding;
            CREATE TEMP VIEW left_out AS SELECT * EXCLUDE is_overriding FROM found WHERE NOT %5$s AND is_overriding;
            SET VARIABLE remark = (FROM describe_uses('counted', 'left_out', %6$s));
            CREATE TEMP VIEW detail AS SELECT * %7$s FROM list_sites('counted');
            FROM summarize_uses('counted', %1$s);
            """;

    /** Returns what is wrong with the target, or null. */
    public @Nullable String fault(Database database) {
        try (Session session = database.session(null);
                Cursor cursor = session.open("SELECT target_fault(" + literal(target) + ")")) {
            return (String) Objects.requireNonNull(cursor.next()).get(0);
        }
    }

    public Report report() {
        String text = literal(target);
        boolean hasMember = TargetSteps.hasMember(target);
        String sql = SCRIPT.formatted(
                text,
                "FROM " + (hasMember ? "target_owners(" : "target_types(") + text + ")"
                        + (embedded ? " UNION FROM relocated_owners(" + text + ")" : ""),
                TargetSteps.making("direct", "owners", target),
                embedded ? "FROM with_origins('narrowed')" : "SELECT *, NULL::VARCHAR AS embedded_from FROM narrowed",
                withOverrides,
                embedded,
                embedded ? "" : "EXCLUDE embedded_from");
        String question = "Who uses " + target.strip() + "?";
        return new Report("uses", question, COUNTS, "", List.of(), null, null, false, true, Script.own(sql));
    }
}
