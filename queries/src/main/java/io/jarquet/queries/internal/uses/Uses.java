package io.jarquet.queries.internal.uses;

import static io.jarquet.dataset.internal.views.SqlText.literal;

import io.jarquet.dataset.internal.views.SqlResources;
import io.jarquet.queries.internal.engine.Cursor;
import io.jarquet.queries.internal.engine.Database;
import io.jarquet.queries.internal.engine.Session;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.script.Script;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts the report of a target's uses together from the files in the resource folder {@code steps}. */
public final class Uses {
    private static final String COUNTS =
            "A site is one use of one API by an instruction or a declaration in a distinct class."
                    + " Strings that name the class may be reflection, and are not part of `all`.";

    private final Map<String, String> steps = SqlResources.read(Uses.class, "steps");
    private final Target target;
    private final boolean marksEmbedded;

    /** Finding embedded copies takes far longer than the rest, so the caller says whether to. */
    public Uses(Target target, boolean marksEmbedded) {
        this.target = target;
        this.marksEmbedded = marksEmbedded;
    }

    public Report report(Database database) {
        String sql = variables()
                + step(target.member() == null ? "of-types" : "of-members")
                + (hasSubtypes(database) ? step("through-subtypes") : "")
                + step("sites")
                + (marksEmbedded ? step("embedded") : "")
                + step("summary");
        Script script = Script.parse(sql, null);
        return new Report("uses", "Who uses " + target + "?", COUNTS, "", List.of(), null, null, false, true, script);
    }

    /** Working out the hierarchy is most of the cost, and a class that nothing extends does not need it. */
    private boolean hasSubtypes(Database database) {
        try (Session session = database.session(null)) {
            session.run(variables());
            try (Cursor cursor = session.open(step("any-subtype"))) {
                return cursor.next() != null;
            }
        }
    }

    private String variables() {
        return """
                SET VARIABLE target = %s;
                SET VARIABLE owner = %s;
                SET VARIABLE needle = %s;
                SET VARIABLE member = %s;
                SET VARIABLE descriptor = %s;
                SET VARIABLE has_member = %s;
                SET VARIABLE is_one_member = %s;
                """.formatted(
                                literal(target.toString()),
                                literal(target.ownerPattern()),
                                literal(target.needle()),
                                literal(target.memberPattern()),
                                literal(target.descriptorPattern()),
                                target.member() != null,
                                target.namesOneMember())
                + step("matching");
    }

    private String step(String name) {
        return Objects.requireNonNull(steps.get(name + ".sql"), name);
    }
}
