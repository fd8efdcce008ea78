package io.jarquet.queries.internal.linkage;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.uses.Uses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The report of the methods of a class path that can reach a target.
 *
 * @param target as {@code uses} takes it
 * @param isDetail whether to list every method, or only the public ones of the source
 */
public record Reach(String target, Source source, boolean isDetail) {
    private static final String COUNTS =
            "via is one shortest path. A step marked ~> is a guess: an override, a lambda or a"
                    + " callback that runs only for some objects. The JDK's own code is not followed.";

    /** Returns what is wrong with the target, or null. */
    public @Nullable String fault(Database database) {
        return new Uses(List.of(target), false, false, null).fault(database);
    }

    public Report report(Database database) {
        String sql = "SET VARIABLE target = %s; SET VARIABLE is_detail = %s; SET VARIABLE is_of_own = %s;\n"
                .formatted(literal(target), isDetail, source instanceof Source.Artifact);
        try (Session session = database.session(null)) {
            sql += new Chains(session).find(source, List.of()).sql();
        }
        String question =
                "Which " + (isDetail ? "" : "public ") + "methods of " + source + " can reach " + target.strip() + "?";
        return Steps.report("reach", question, COUNTS, sql + Steps.of("link", "reach"));
    }
}
