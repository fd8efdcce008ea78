package io.jarquet.extract;

import io.jarquet.extract.internal.scan.ScanResult;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;

/** What a scan did with the files on disk, and what the whole dataset then held. */
public final class ScanSummary {
    private final ScanResult result;

    ScanSummary(ScanResult result) {
        this.result = result;
    }

    /** Returns false if the scan was interrupted. The same scan carries on from there. */
    public boolean isComplete() {
        return result.complete();
    }

    /** Returns the number of files that were new to the dataset. */
    public long addedFiles() {
        return result.files().added();
    }

    /** Returns the number of files that were read again. */
    public long changedFiles() {
        return result.files().changed();
    }

    public long unchangedFiles() {
        return result.files().unchanged();
    }

    /** Returns the number of files that have gone, whether they were kept or pruned. */
    public long missingFiles() {
        return result.files().missing();
    }

    /** Returns the dataset's files in which this Jarquet would find more; {@link Scan#reread} reads them again. */
    public long outdatedFiles() {
        return result.outdated().files();
    }

    /** Returns the format that the dataset had, if this scan upgraded it. Older releases can no longer open it. */
    public OptionalInt upgradedFromFormat() {
        return result.upgradedFrom();
    }

    /** Returns the rows of {@code archives}, which include nested and unreadable ones. */
    public long archives() {
        return result.census().archives();
    }

    /** Returns the entries that hold a readable class, copies included. */
    public long classEntries() {
        return result.census().classEntries();
    }

    public long distinctClasses() {
        return result.census().liveClasses().size();
    }

    /** Returns the rows of {@code errors} by {@code kind}, for the kinds that have any. */
    public Map<String, Long> errors() {
        Map<String, Long> errors = new LinkedHashMap<>();
        result.census().errors().forEach((kind, count) -> errors.put(kind.label(), count));
        return Collections.unmodifiableMap(errors);
    }

    @Override
    public String toString() {
        return "%s archives, %s class entries, %s distinct classes, errors %s"
                        .formatted(archives(), classEntries(), distinctClasses(), errors())
                + (upgradedFromFormat().isPresent()
                        ? ", upgraded from format " + upgradedFromFormat().getAsInt()
                        : "");
    }
}
