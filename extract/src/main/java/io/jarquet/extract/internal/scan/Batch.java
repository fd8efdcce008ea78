package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.IdSet;
import java.util.ArrayList;
import java.util.List;

/** What the workers have gathered for one commit. */
final class Batch {
    final NewFiles files;

    /** The top-level archives and POM files whose rows the commit drops. */
    final IdSet dropped = new IdSet();

    private final List<DataFile> spilled = new ArrayList<>();
    private long added;
    private long changed;

    Batch(NewFiles files) {
        this.files = files;
    }

    /** Counts a finished file, and takes the data files that it needed for itself. */
    synchronized void add(WorkQueue.Work work, List<DataFile> ownFiles) {
        spilled.addAll(ownFiles);
        int archives = work.file().isPom() ? 0 : 1;
        if (work.replaces() == WorkQueue.REPLACES_NOTHING) {
            added += archives;
        } else {
            dropped.add(work.replaces());
            changed += archives;
        }
    }

    /** Takes data files that were written elsewhere. */
    synchronized void addWritten(List<DataFile> written) {
        spilled.addAll(written);
    }

    synchronized List<DataFile> finish() {
        List<DataFile> all = new ArrayList<>(files.finish());
        all.addAll(spilled);
        return all;
    }

    synchronized long added() {
        return added;
    }

    synchronized long changed() {
        return changed;
    }
}
