package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.Outdated;

/** The lines about a dataset that an older Jarquet wrote. */
public final class AgeText {
    private AgeText() {}

    public static String upgraded(int from) {
        return line(
                "Upgraded",
                "from format " + from + " to " + Manifest.FORMAT_VERSION
                        + ", which older releases of Jarquet cannot open");
    }

    static String of(Outdated outdated) {
        if (outdated.files() == 0) {
            return "";
        }
        var text = new StringBuilder(line(
                "Outdated",
                Words.count(outdated.files(), "file was", "files were")
                        + " read by an older Jarquet. This one also finds:"));
        outdated.missed().forEach(revision -> text.append(line("", "- " + revision.finds())));
        return text.append(line("", "Repeat each scan with --reread to read again those that are still there."))
                .toString();
    }
}
