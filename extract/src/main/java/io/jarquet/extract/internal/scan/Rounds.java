package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import java.util.ArrayList;
import java.util.List;

/** Gathers the files that a walk finds, and has each full round of them written and committed. */
final class Rounds {
    private final Delegate delegate;
    private final DatasetWriter writer;
    private final Committer committer;
    private final List<Work> round = new ArrayList<>();
    private long bytes;

    Rounds(Delegate delegate, DatasetWriter writer, Committer committer) {
        this.delegate = delegate;
        this.writer = writer;
        this.committer = committer;
    }

    void add(Work work) {
        round.add(work);
        bytes += work.file().size();
        if (delegate.isFull(round.size(), bytes)) {
            flush();
        }
    }

    void flush() {
        if (!round.isEmpty()) {
            committer.commitRound(
                    round, delegate.write(round.stream().map(Work::file).toList(), writer.manifest()));
            round.clear();
            bytes = 0;
        }
    }
}
