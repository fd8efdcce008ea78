package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.queries.internal.render.TerminalText;
import java.time.Duration;

/** What the commands say of a dataset's index. */
public final class IndexText {
    private static final String LABEL = "Index";

    private IndexText() {}

    public static String progress(String model, int done, int total) {
        return "Indexing: " + Words.number(done) + " of " + Words.count(total, "file", "files") + ", now " + model;
    }

    public static String of(IndexStatus status, Address dataset) {
        String fault = status.fault();
        return line(LABEL, fault == null ? extent(status) : "The dataset " + fault + "; " + advice(dataset));
    }

    /** Describes an index after an update that made so many files. */
    public static String updated(IndexStatus status, Address dataset, int made, Duration time) {
        return status.fault() != null
                ? of(status, dataset)
                : line(LABEL, extent(status) + (made == 0 ? ", up to date" : ", in " + Words.time(time)));
    }

    public static String failed(String reason, Address dataset) {
        return line(LABEL, "Not made: " + TerminalText.escape(reason))
                + line("", "The tables are whole. To try again: jarquet index " + Words.shellWord(dataset.toString()));
    }

    /** Indexing a remote dataset fetches much of it again, which a scan does not do unasked. */
    public static String remote(Address dataset) {
        return line(LABEL, "Left as it is, since the dataset is remote; " + advice(dataset));
    }

    /** Returns what to say after a slow question, given a fault such as "has no index". */
    public static String hint(String fault, Address dataset) {
        return "the dataset " + fault + "; " + advice(dataset);
    }

    private static String advice(Address dataset) {
        return "`jarquet index " + Words.shellWord(dataset.toString()) + "` makes questions quicker";
    }

    private static String extent(IndexStatus status) {
        return Words.bytes(status.bytes()) + " in " + Words.count(status.files(), "file", "files");
    }
}
