package io.jarquet.web.internal.explorer;

import io.jarquet.queries.internal.report.Selection;
import io.jarquet.queries.internal.uses.Uses;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Reports;
import java.util.List;
import java.util.Map;

/** The values that the argument {@code n} of a {@code target} is given, as {@code uses --by-argument} ranks them. */
final class ArgumentsPage {
    static final String PATH = "/arguments";

    private static final String NOTE =
            "A site is a call, a field write, a handle or a reflective look-up. Where the value is not constant, origin"
                    + " says where it comes from.";

    private ArgumentsPage() {}

    static Address address(String target, int argument) {
        return Address.of(PATH).with("target", target).with("n", argument);
    }

    static View of(Commit commit, Address address) {
        Question question = question(commit, address);
        View view = new View("Arguments", "What is " + Spelling.name(address.get("target")) + " given?");
        if (!question.addsDetail(view, address)) {
            view.field(address, "target", "Member", "As `jarquet uses` takes it: `java.lang.System#getProperty`");
            view.field(address, "n", "Argument", "They count from 0, and -1 is the receiver.");
            Question.addSelectionFields(view, address);
            view.add(question.withDetail(question.answer(0))).note(NOTE);
        }
        return view;
    }

    /** Returns the panel of a member's page. */
    static Panel ofFirst(Commit commit, String target) {
        Question question = question(commit, address(target, 0));
        return question.withDetail(Panel.slow("arguments", "With what first argument", question.rows(0)))
                .rowsOfAPage(10)
                .note(NOTE)
                .action("Another argument", question.address());
    }

    private static Question question(Commit commit, Address address) {
        String number = address.get("n").strip();
        if (!number.matches("(-?\\d{1,4})?")) {
            throw new JarquetException("The argument is a number, such as 0 for the first.");
        }
        Uses uses =
                new Uses(List.of(address.get("target")), false, false, number.isEmpty() ? 0 : Integer.parseInt(number));
        Selection selection = Question.selection(address);
        return Question.of(address, () -> {
            String fault = uses.fault(commit.database());
            if (fault != null) {
                throw new JarquetException(fault);
            }
            return new Reports(commit, uses.report(), selection, Map.of());
        });
    }
}
