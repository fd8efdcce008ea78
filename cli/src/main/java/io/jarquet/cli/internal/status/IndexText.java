package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.queries.internal.render.TerminalText;
import java.nio.file.Path;
import java.time.Duration;

/** What the commands say of a dataset's index. */
public final class IndexText {
    private static final String LABEL = "Index";

    private IndexText() {}

    public static String progress(String model, int done, int total) {
        return "Indexing: " + Words.number(done) + " of " + Words.count(total, "file", "files") + ", now " + model;
    }

    public static String of(IndexStatus status, Path dataset) {
        String fault = status.fault();
        return line(LABEL, fault == null ? extent(status) : "The dataset " + fault + "; " + advice(dataset));
    }

    /** Describes an index after an update that made so many files. */
    public static String updated(IndexStatus status, Path dataset, int made, Duration time) {
        return status.fault() != null
                ? of(status, dataset)
                : line(LABEL, extent(status) + (made == 0 ? ", up to date" : ", in " + Words.time(time)));
    }

    public static String failed(String reason, Path dataset) {
        return line(LABEL, "Not made: " + TerminalText.escape(reason))
                + line("", "The tables are whole. To try again: jarquet index " + Words.shellWord(dataset));
    }

    public static String remote() {
        return line(LABEL, "Not made, since the dataset is not on this machine");
    }

    /** Returns what to say after a slow question, given a fault such as "has no index". */
    public static String hint(String fault, Path dataset) {
        return "the dataset " + fault + "; " + advice(dataset);
    }

    private static String advice(Path dataset) {
        return "`jarquet index " + Words.shellWord(dataset) + "` makes questions quicker";
    }

    private static String extent(IndexStatus status) {
        return Words.bytes(status.bytes()) + " in " + Words.count(status.files(), "file", "files");
    }
}
