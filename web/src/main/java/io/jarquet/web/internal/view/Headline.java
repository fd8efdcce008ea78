package io.jarquet.web.internal.view;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.queries.internal.report.Coverage;
import java.util.ArrayList;
import java.util.List;

/** What a reader is told of a corpus before anything else. */
public final class Headline {
    private Headline() {}

    public record Figure(String value, String label) {
        public static Figure of(long value, String one, String many) {
            return new Figure(Spelling.number(value), value == 1 ? one : many);
        }
    }

    /** Returns the day of the latest scan in UTC, or nothing. */
    public static String scannedOn(Dataset dataset) {
        return dataset.manifest().scans().stream()
                .map(entry -> entry.committedAt().replaceFirst("T.*", ""))
                .reduce("", (first, second) -> second);
    }

    /** Returns sentences on what the figures miss, or nothing if all was read. */
    public static String unread(Coverage coverage) {
        List<String> lost = new ArrayList<>();
        if (coverage.unreadArchives() > 0) {
            lost.add(Spelling.number(coverage.unreadArchives()) + " of "
                    + Spelling.count(coverage.archives(), "archive", "archives"));
        }
        if (coverage.unreadClassEntries() > 0) {
            lost.add(Spelling.number(coverage.unreadClassEntries()) + " of "
                    + Spelling.count(coverage.classEntries(), "class file", "class files"));
        }
        List<String> sentences = new ArrayList<>();
        if (!lost.isEmpty()) {
            sentences.add(String.join(" and ", lost) + " could not be read, so the figures leave that out.");
        }
        if (coverage.errors() > coverage.unreadArchives() + coverage.unreadClassEntries()) {
            sentences.add("The scan met " + Spelling.count(coverage.errors(), "fault", "faults") + " in all.");
        }
        if (!coverage.isScanFinished()) {
            sentences.add(Coverage.UNFINISHED);
        }
        return String.join(" ", sentences);
    }
}
