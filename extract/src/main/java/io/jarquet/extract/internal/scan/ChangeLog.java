package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.schema.internal.rows.TextColumn;
import io.jarquet.schema.internal.tables.MirrorTables.Change;
import io.jarquet.schema.internal.tables.Tables;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code archive_changes} for a commit, from the rows of {@code archives} that it adds and drops. So the log is
 * the same whoever read the files, and is committed together with what it tells of.
 */
final class ChangeLog {
    private static final int ROW_GROUP_ROWS = 1 << 15;

    /** A top-level archive. */
    private record File(
            long id,
            String root,
            String path,
            String kind,
            @Nullable String sha256,
            @Nullable String groupId,
            @Nullable String artifactId,
            @Nullable String version,
            @Nullable String classifier) {
        String key() {
            return InputFile.key(root, path);
        }
    }

    private final DatasetWriter writer;
    private final long scanId;
    private final LocalDateTime scannedAt;

    ChangeLog(DatasetWriter writer, Instant started) {
        this.writer = writer;
        this.scanId = writer.manifest().scans().size() + 1L;
        this.scannedAt = LocalDateTime.ofInstant(started.truncatedTo(ChronoUnit.SECONDS), ZoneOffset.UTC);
    }

    /**
     * Writes the rows.
     *
     * @param staged the commit's new data files
     * @param replaced the stored files that were read again
     * @param gone the stored files that are dropped
     */
    void write(List<DataFile> staged, IdSet replaced, IdSet gone, NewFiles target, RowGroupEncoder encoder) {
        Tables buffer = new Tables();
        var log = buffer.mirror.archiveChanges;
        if (writer.manifest().absentTables().contains(log.name())) {
            return;
        }
        log.owner().begin(scanId);
        Runnable flushIfFull = () -> {
            if (log.rowCount() >= ROW_GROUP_ROWS) {
                target.write(buffer, encoder);
            }
        };
        Map<String, File> before = new HashMap<>();
        if (replaced.size() + gone.size() > 0) {
            forEachFile(writer.snapshot(), id -> replaced.contains(id) || gone.contains(id), old -> {
                if (replaced.contains(old.id)) {
                    before.put(old.key(), old);
                } else {
                    add(buffer, Change.DROPPED, old, old.sha256, null);
                    flushIfFull.run();
                }
            });
        }
        forEachFile(writer.staged(staged), id -> true, now -> {
            File old = before.get(now.key());
            if (old == null) {
                add(buffer, Change.ADDED, now, null, now.sha256);
            } else if (!Objects.equals(old.sha256, now.sha256) || now.kind.equals(InputFile.DIRECTORY)) {
                add(buffer, Change.CHANGED, now, old.sha256, now.sha256);
            }
            flushIfFull.run();
        });
        target.write(buffer, encoder);
    }

    private void add(Tables buffer, Change change, File file, @Nullable String oldSha256, @Nullable String newSha256) {
        var log = buffer.mirror.archiveChanges;
        log.addRow();
        log.scannedAt.set(scannedAt);
        log.root.set(file.root);
        log.path.set(file.path);
        log.change.set(change);
        log.oldSha256.set(oldSha256);
        log.newSha256.set(newSha256);
        log.groupId.set(file.groupId);
        log.artifactId.set(file.artifactId);
        log.version.set(file.version);
        log.classifier.set(file.classifier);
    }

    private static void forEachFile(Snapshot snapshot, LongPredicate ids, Consumer<File> visitor) {
        Tables buffer = new Tables();
        var archives = buffer.archive.archives;
        List<TextColumn> texts =
                List.of(archives.sha256, archives.groupId, archives.artifactId, archives.version, archives.classifier);
        for (DataFile file : snapshot.files(archives)) {
            snapshot.read(file, archives, archives.columns(), ids, () -> {
                var values = texts.stream().map(TextColumn::toArray).toList();
                for (int row = 0; row < archives.rowCount(); row++) {
                    String path = (String) archives.path.boxed(row);
                    // A path with a final slash stands for a folder that could not be listed.
                    if (!archives.parentArchiveId.isPresent(row) && !path.endsWith("/")) {
                        visitor.accept(new File(
                                (Long) archives.owner().boxed(row),
                                (String) archives.root.boxed(row),
                                path,
                                (String) archives.kind.boxed(row),
                                (String) values.get(0)[row],
                                (String) values.get(1)[row],
                                (String) values.get(2)[row],
                                (String) values.get(3)[row],
                                (String) values.get(4)[row]));
                    }
                }
                buffer.clear();
            });
        }
    }
}
