package io.jarquet.web.internal.explorer;

import io.jarquet.queries.internal.diff.Diff;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Reports;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What changed from the release {@code old} to {@code new}, and who uses that. */
final class DiffPage {
    static final String PATH = "/diff";

    private DiffPage() {}

    static Address address(String before, String after) {
        return Address.of(PATH).with("old", before).with("new", after);
    }

    static View of(Commit commit, Address address) {
        String before = address.get("old");
        String after = address.get("new");
        View view = new View("Comparison", "What changed from " + before + " to " + after + "?");
        Selection selection = Question.selection(address);
        Question question = new Question(address, borrower -> {
            try (Diff diff = Diff.between(commit.database(), before, after)) {
                return borrower.apply(
                        new Reports(commit, diff.report(!address.get("breaking").isEmpty()), selection, Map.of()));
            }
        });
        if (!question.addsDetail(view, address)) {
            view.field(address, "old", "From", "`GROUP:ARTIFACT:VERSION`");
            view.field(address, "new", "To", "");
            view.checkbox(address, "breaking", "Only what breaks");
            Question.addSelectionFields(view, address);
            view.add(question.withDetail(question.answer(0), DiffPage::keyOf))
                    .note("A change breaks if some client could be broken by it. Users are matched by name, whichever"
                            + " version they were built for, and a selection narrows them.")
                    .ifEmpty("No such change was found.");
        }
        return view;
    }

    /** In the detail, {@code class_name} is the user, and the class that changed is {@code api_class}. */
    private static Map<String, @Nullable String> keyOf(Row change) {
        Map<String, @Nullable String> key = new LinkedHashMap<>();
        key.put("change", change.text("change"));
        key.put("api_class", change.text("class_name"));
        key.put("member", change.has("member") ? change.text("member") : null);
        return key;
    }
}
