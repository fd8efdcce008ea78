package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.internal.scan.ScanResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/** What a scan prints at its end. */
public final class ScanSummaryText {
    private ScanSummaryText() {}

    public static String of(ScanResult result, String dataset, boolean pruned, Duration time) {
        String name = Words.shellWord(dataset);
        ScanResult.FileCounts files = result.files();
        String changes = String.format(
                Locale.ROOT,
                "%,d added, %,d changed, %,d unchanged",
                files.added(),
                files.changed(),
                files.unchanged());
        if (result.complete()) {
            String fate = files.missing() == 0 ? "" : pruned ? " (pruned)" : " (kept; --prune drops them)";
            changes += ", " + Words.number(files.missing()) + " missing" + fate;
        }
        return line("Files", changes)
                + CensusText.of(result.census())
                + line("Dataset", name + ", " + Words.extent(result.manifest()))
                + (result.upgradedFrom().isPresent()
                        ? AgeText.upgraded(result.upgradedFrom().getAsInt())
                        : "")
                + AgeText.of(result.outdated())
                + line("Time", Words.time(time));
    }

    /** Returns what to do next, which ends the summary. */
    public static String next(ScanResult result, String dataset) {
        String name = Words.shellWord(dataset);
        StringBuilder text = new StringBuilder(System.lineSeparator());
        if (!result.complete()) {
            return text.append(line("Stopped", "Run the same command to carry on."))
                    .toString();
        }
        text.append(line("Next", "jarquet report " + name));
        if (!result.census().errors().isEmpty()) {
            text.append(line("", "jarquet report " + name + " errors"));
        }
        if (Compaction.isWorthwhile(result.manifest(), result.census())) {
            text.append(line("", "jarquet compact " + name + "    # small files or unused classes have piled up"));
        }
        return text.toString();
    }

    /** Returns the line that the Spark job puts first. */
    public static String shuffled(long bytes) {
        return line("Shuffled", Words.count(bytes, "byte", "bytes"));
    }

    /** Returns the line that follows once the HTML page is written. */
    public static String page(Path file) {
        return line("Open", Words.shellWord(file));
    }
}
