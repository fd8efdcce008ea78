package io.jarquet.queries.internal.uses;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static io.jarquet.queries.internal.uses.TargetSteps.hasMember;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.report.Report;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The report of some targets' uses. It is the model {@code uses} taken apart, so that DuckDB plans only the half that a
 * target needs.
 *
 * @param targets as the user typed them, such as {@code java.lang.Thread#stop}
 * @param withOverrides whether calls that reach an override or an implementation count too
 * @param embedded whether to find relocated copies of the targets, and to mark the sites in embedded copies
 * @param argument the argument whose values are ranked, where -1 is the receiver; null to count the kinds of use
 */
public record Uses(
        List<String> targets,
        boolean withOverrides,
        boolean embedded,
        @Nullable Integer argument) {
    /** JVMS 4.3.3 allows a method 255 parameters. */
    private static final int LAST_ARGUMENT = 254;

    private static final String COUNTS =
            "A site is one use of one API by an instruction or a declaration in a distinct class."
                    + " Strings that name the class may be reflection, and are not part of `all`.";

    private static final String COUNTS_BY_ARGUMENT =
            "A site is a call, a field write, a handle or a reflective look-up in a distinct class."
                    + " Where the value is not constant, origin says where it comes from.";

    public Uses {
        targets = targets.stream().map(String::strip).distinct().toList();
    }

    public Uses(String target, boolean withOverrides, boolean embedded) {
        this(List.of(target), withOverrides, embedded, null);
    }

    /** Returns what is wrong with the question, or null. */
    public @Nullable String fault(Database database) {
        if (targets.isEmpty()) {
            return "name a target, such as java.lang.Thread#stop";
        } else if (argument != null && (argument < -1 || argument > LAST_ARGUMENT)) {
            return "there is no argument " + argument + ": they count from 0 to " + LAST_ARGUMENT
                    + ", and -1 is the receiver";
        }
        for (String target : targets) {
            if (argument != null && !hasMember(target)) {
                return "only a member has arguments, and '" + target + "' names none; add #MEMBER";
            }
        }
        String faults = each(i -> "target_fault(" + literal(targets.get(i)) + ")", ", ");
        try (Session session = database.session(null);
                Cursor cursor = session.open("SELECT coalesce(" + faults + ")")) {
            return (String) Objects.requireNonNull(cursor.next()).get(0);
        }
    }

    public Report report() {
        String sql = each(this::find, "") + gather() + (argument == null ? countKinds() : rankValues());
        String named = String.join(", ", targets);
        String question = argument == null
                ? "Who uses " + named + "?"
                : "What is " + (argument < 0 ? "the receiver" : "argument " + argument) + " of " + named + "?";
        String counts = argument == null ? COUNTS : COUNTS_BY_ARGUMENT;
        return new Report("uses", question, counts, "", List.of(), null, null, false, true, Script.own(sql));
    }

    /** Makes {@code found_N}, the hits of one target, and {@code counted_N}, those of them that count. */
    private String find(int number) {
        String target = literal(targets.get(number));
        String owners = "owners_" + number;
        String direct = "direct_" + number;
        String relocatedLookups = """
                INSERT INTO %3$s BY NAME
                WITH relocated AS (
                    FROM whole_reflective_lookups() SEMI JOIN %2$s ON name = target_class
                    WHERE NOT is_target_owner(%1$s, key, target_class))
                FROM reflective_hits('relocated', %1$s);
                """.formatted(target, owners, direct);
        return """
                CREATE TEMP TABLE owners_%1$d AS %3$s;
                %4$s
                CREATE TEMP TABLE found_%1$d AS WITH narrowed AS (FROM target_hits('direct_%1$d', %2$s)) %5$s;
                CREATE TEMP VIEW counted_%1$d AS SELECT * EXCLUDE is_overriding FROM found_%1$d WHERE %6$s OR NOT is_overriding;
                """.formatted(
                number,
                target,
                "FROM " + (hasMember(targets.get(number)) ? "target_owners(" : "target_types(") + target + ")"
                        + (embedded ? " UNION FROM relocated_owners(" + target + ")" : ""),
                TargetSteps.making(direct, owners, targets.get(number)) + (embedded ? relocatedLookups : ""),
                embedded ? "FROM with_origins('narrowed')" : "SELECT *, NULL::VARCHAR AS embedded_from FROM narrowed",
                withOverrides);
    }

    /** Makes {@code counted} and {@code left_out}, in which a hit that several targets share is there once. */
    private String gather() {
        return """
                CREATE TEMP VIEW counted AS %s;
                CREATE TEMP VIEW left_out AS %s %s;
                """.formatted(
                        each(i -> "FROM counted_" + i, " UNION "),
                        each(
                                i -> "SELECT * EXCLUDE is_overriding FROM found_" + i + " WHERE is_overriding AND NOT "
                                        + withOverrides,
                                " UNION "),
                        targets.size() > 1 ? "EXCEPT FROM counted" : "");
    }

    private String countKinds() {
        String summaries =
                each(i -> "FROM summarize_uses('counted_" + i + "', " + literal(targets.get(i)) + ")", ") UNION ALL (");
        return """
                SET VARIABLE remark = concat(%s %s);
                CREATE TEMP VIEW detail AS SELECT * %s FROM list_sites('counted');
                FROM ((%s));
                """.formatted(
                targets.size() > 1 ? "(FROM describe_targets('counted')) || ' '," : "", remarks(), hidden(), summaries);
    }

    private String rankValues() {
        return """
                CREATE TEMP TABLE parts AS FROM split_by_argument('counted', %1$d);
                SET VARIABLE remark = concat((FROM describe_arguments('parts')), ' ', %2$s);
                CREATE TEMP VIEW detail AS SELECT * %3$s FROM list_arguments('counted', %1$d);
                FROM rank_arguments('parts');
                """.formatted(argument, remarks(), hidden());
    }

    /** Returns the sentences on who uses the targets and on what is not counted, as arguments of {@code concat}. */
    private String remarks() {
        StringBuilder remarks = new StringBuilder("(FROM describe_uses('counted', 'left_out', " + embedded + "))");
        for (int i = 0; i < targets.size(); i++) {
            String target = targets.get(i);
            if (targets.size() > 1) {
                remarks.append(", (SELECT %s WHERE NOT EXISTS (FROM counted_%d WHERE kind <> 'string'))"
                        .formatted(literal(" No use of " + target + " was found."), i));
            }
            if (hasMember(target)) {
                remarks.append(", (FROM describe_lookups('reflective_lookups', " + literal(target) + "))");
            }
        }
        return remarks.toString();
    }

    private String hidden() {
        return embedded ? "" : "EXCLUDE embedded_from";
    }

    private String each(IntFunction<String> sql, String separator) {
        return IntStream.range(0, targets.size()).mapToObj(sql).collect(joining(separator));
    }
}
