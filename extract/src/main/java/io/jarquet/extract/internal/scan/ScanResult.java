package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.Manifest;
import java.util.List;

/**
 * How a scan ended.
 *
 * @param complete false if it was stopped
 * @param warnings what was passed over, and why
 * @param census the counts of the whole dataset
 */
public record ScanResult(boolean complete, FileCounts files, List<String> warnings, Census census, Manifest manifest) {
    /**
     * What became of the files on disk.
     *
     * @param missing those that the dataset had and that have gone, pruned or not
     */
    public record FileCounts(long added, long changed, long unchanged, long missing) {}
}
