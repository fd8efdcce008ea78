package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.ingest.internal.walk.InputFile;
import java.util.List;

/** Reads a scan's files in other processes, a round at a time. Each round becomes one commit. */
public interface Delegate extends AutoCloseable {
    /** A round's staged data files, and the first ids that they leave unused. */
    record Written(List<DataFile> files, long nextArchiveId, long nextClassId) {}

    /** Returns whether this many files, of this size in all, are enough for the next round. */
    boolean isFull(int files, long bytes);

    /** Stages all the rows of these files, and of the classes in them that the latest commit lacks. */
    Written write(List<InputFile> files, Manifest latest);

    /** Returns once nothing more will be staged. */
    @Override
    void close();
}
