package io.jarquet.dataset.internal.commit;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;

/** Data files never change, so rows are dropped by copying the others into new files. */
public final class Rewrite {
    /** Row groups are joined until they have this many rows. One class is found by reading one of them. */
    private static final int ROW_GROUP_ROWS = 1 << 17;

    private static final long ROW_GROUP_BYTES = 16L << 20;

    private final Snapshot snapshot;
    private final NewFiles target;
    private final RowGroupEncoder encoder;
    private final Tables buffer = new Tables();
    private final Set<DataFile> replaced = new HashSet<>();

    public Rewrite(Snapshot snapshot, NewFiles target, RowGroupEncoder encoder) {
        this.snapshot = snapshot;
        this.target = target;
        this.encoder = encoder;
    }

    /** Returns the files that have been copied, and that the commit must therefore remove. */
    public Set<DataFile> replaced() {
        return replaced;
    }

    /** Drops every row about these POM files, these top-level archives and the archives nested in them. */
    public void dropArchives(IdSet topArchiveIds) {
        if (topArchiveIds.size() == 0) {
            return;
        }
        IdSet dropped = new IdSet();
        dropped.addAll(topArchiveIds);
        var archives = buffer.archive.archives;
        snapshot.forEachRowGroup(buffer, archives, List.of(archives.topArchiveId), () -> {
            for (int row = 0; row < archives.rowCount(); row++) {
                if (topArchiveIds.contains(archives.topArchiveId.values()[row])) {
                    dropped.add(archives.owner().id(archives.owner().runOf(row)));
                }
            }
        });
        for (Table table : buffer.all()) {
            if (table.scope() == Scope.ARCHIVE || table.scope() == Scope.POM) {
                List<DataFile> files = new ArrayList<>(snapshot.files(table));
                files.removeIf(file ->
                        !dropped.intersects(file.minId(), file.maxId()) || !has(table.name(), file, dropped::contains));
                copy(table.name(), files, id -> !dropped.contains(id));
            }
        }
    }

    /** Returns whether a file has a row of one of these owners. */
    public boolean has(String tableName, DataFile file, LongPredicate owners) {
        boolean[] found = {false};
        snapshot.read(file, buffer.named(tableName), List.of(), owners, () -> {
            found[0] |= buffer.named(tableName).rowCount() > 0;
            buffer.clear();
        });
        return found[0];
    }

    /** Copies the rows of the accepted owners, joining small row groups that are neighbours by id. */
    public void copy(String tableName, List<DataFile> files, LongPredicate owners) {
        Table table = buffer.named(tableName);
        for (DataFile file :
                files.stream().sorted(Comparator.comparingLong(DataFile::minId)).toList()) {
            // A copy gets a fresh checksum, which would hide damage to the original for good.
            file.checked().findDamage(snapshot.storage()).ifPresent(cause -> {
                throw StorageFailure.reading(snapshot.storage(), file.path(), new IOException(cause));
            });
            snapshot.read(file, table, table.columns(), owners, () -> {
                if (table.rowCount() >= ROW_GROUP_ROWS || buffer.usedBytes() >= ROW_GROUP_BYTES) {
                    target.write(buffer, encoder);
                }
            });
        }
        target.write(buffer, encoder);
        replaced.addAll(files);
    }
}
