package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.script.Statement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of running one report. */
public sealed interface Outcome {
    Report report();

    /**
     * A report's rows, which the database holds until the run is closed.
     *
     * @param parameters the value that each parameter had
     * @param query selects the rows, in order
     * @param isCut whether the report had more rows than these
     * @param remark what the report says beside its rows, by setting the variable of that name
     * @param missedTables those that the report did without, because the dataset lacks them
     */
    record Answer(
            Report report,
            Map<String, String> parameters,
            Statement query,
            long rows,
            boolean isCut,
            @Nullable String remark,
            boolean usesJdk,
            List<String> missedTables)
            implements Outcome {
        /** Returns a sentence that says that the list was cut, or null if it is whole. */
        public @Nullable String describeCut() {
            return isCut ? Cut.describe(rows) : null;
        }
    }

    record Failure(Report report, String reason) implements Outcome {}
}
