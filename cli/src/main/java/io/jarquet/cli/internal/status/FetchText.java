package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.maven.FetchSummary;
import io.jarquet.maven.internal.fetch.FetchProgress;
import java.nio.file.Path;
import java.time.Duration;

/** What {@code fetch} prints while it runs, and at its end. */
public final class FetchText {
    private FetchText() {}

    public static String of(FetchProgress progress, long elapsedNanos) {
        return Words.number(progress.artifactsDone()) + " of " + Words.number(progress.artifactsKnown())
                + " artifacts, " + Words.bytes(progress.bytes()) + ", "
                + Words.bytes(Math.round(progress.bytes() * 1e9 / elapsedNanos)) + "/s"
                + (progress.failures() == 0 ? "" : ", " + Words.number(progress.failures()) + " failed");
    }

    public static String of(FetchSummary summary, Path folder, Duration time) {
        StringBuilder text = new StringBuilder(line(
                "Files",
                Words.number(summary.downloaded()) + " downloaded (" + Words.bytes(summary.bytes()) + "), "
                        + Words.number(summary.present()) + " already there"));
        if (summary.unchecked() > 0) {
            text.append(line(
                    "Unchecked",
                    Words.count(summary.unchecked(), "file", "files") + " for which the repository has no checksum"));
        }
        if (!summary.failures().isEmpty()) {
            text.append(
                    line("Failed", Words.number(summary.failures().size()) + "; the same command tries them again"));
        }
        text.append(line("Time", Words.time(time)));
        if (summary.downloaded() + summary.present() > 0) {
            text.append(System.lineSeparator())
                    .append(line("Next", "jarquet scan " + Words.shellWord(folder) + " -o corpus"));
        }
        return text.toString();
    }
}
