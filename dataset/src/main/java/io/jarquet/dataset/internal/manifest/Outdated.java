package io.jarquet.dataset.internal.manifest;

import io.jarquet.schema.internal.tables.Tables;
import io.jarquet.schema.internal.version.Revision;
import java.util.Arrays;
import java.util.List;

/**
 * The files on disk in which a scan would now find more than it did.
 *
 * @param missed the revisions that at least one of them was read without
 */
public record Outdated(long files, List<Revision> missed) {
    public static Outdated of(Manifest manifest, Snapshot snapshot) {
        Tables buffer = new Tables();
        var archives = buffer.archive.archives;
        long current = manifest.firstCurrentArchiveId();
        long[] files = {0};
        long oldest = snapshot.files(archives).stream()
                .filter(file -> file.rows() > 0)
                .mapToLong(DataFile::minId)
                .min()
                .orElse(Long.MAX_VALUE);
        for (DataFile file : snapshot.files(archives)) {
            if (file.rows() == 0 || file.minId() >= current) {
                continue;
            }
            snapshot.read(file, archives, List.of(archives.parentArchiveId), id -> id < current, () -> {
                files[0] += archives.rowCount() - archives.parentArchiveId.valueCount();
                buffer.clear();
            });
        }
        return new Outdated(
                files[0],
                Arrays.stream(Revision.values())
                        .filter(revision -> oldest < manifest.firstArchiveId(revision))
                        .toList());
    }
}
