package io.jarquet.queries.internal.uses;

import static io.jarquet.models.internal.sql.SqlText.literal;

/**
 * The steps of the model {@code uses} as statements, without those that a target cannot need. Planning a step costs more
 * than looking a rare member up.
 */
final class TargetSteps {
    private static final String SCRIPT = """
            CREATE TEMP TABLE %1$s_members AS FROM %4$s('%2$s', %3$s);
            CREATE TEMP TABLE %1$s_candidates AS FROM target_candidates('%2$s', '%1$s_members', %3$s);
            CREATE TEMP TABLE %1$s AS FROM direct_member_hits('%1$s_candidates') %5$s;
            INSERT INTO %1$s BY NAME FROM inherited_target_hits('%1$s_members', '%1$s_candidates', %3$s)
            WHERE EXISTS (FROM %1$s_candidates WHERE NOT is_direct);
            """;

    private TargetSteps() {}

    static boolean hasMember(String target) {
        return target.contains("#") || target.contains("::");
    }

    /** Returns statements that make {@code table}, which {@code target_hits} takes, from a table of the target's owners. */
    static String making(String table, String owners, String target) {
        String text = literal(target);
        if (!hasMember(target)) {
            String rest = "UNION ALL BY NAME FROM class_target_hits('" + owners + "')";
            return SCRIPT.formatted(table, owners, text, "matched_members", rest);
        } else if (target.matches("(?s).*(#|::)[^:(]*\\*.*")) {
            String rest = "UNION ALL FROM matched_hits('" + owners + "', " + text + ")";
            return SCRIPT.formatted(table, owners, text, "matched_members", rest);
        }
        return SCRIPT.formatted(table, owners, text, "named_members", "");
    }
}
