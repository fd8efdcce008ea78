package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.Outdated;
import java.util.List;
import java.util.OptionalInt;

/**
 * How a scan ended.
 *
 * @param complete false if it was stopped
 * @param warnings what was passed over, and why
 * @param census the counts of the whole dataset
 * @param upgradedFrom the format that the dataset had, if the scan has changed it
 */
public record ScanResult(
        boolean complete,
        FileCounts files,
        List<String> warnings,
        Census census,
        Manifest manifest,
        OptionalInt upgradedFrom,
        Outdated outdated) {
    /**
     * What became of the files on disk.
     *
     * @param missing those that the dataset had and that have gone, pruned or not
     */
    public record FileCounts(long added, long changed, long unchanged, long missing) {}
}
