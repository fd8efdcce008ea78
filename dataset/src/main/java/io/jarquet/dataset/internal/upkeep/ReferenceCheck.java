package io.jarquet.dataset.internal.upkeep;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.internal.rows.LongColumn;
import io.jarquet.schema.internal.rows.OwnerColumn;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Checks that ids are unique, that each one points at a row, and that the manifest tells the truth about them. */
final class ReferenceCheck {
    private final Manifest manifest;
    private final Snapshot snapshot;
    private final Tables buffer = new Tables();

    /** For each kind of damage, the first id that showed it. */
    private final Map<String, Long> damage = new LinkedHashMap<>();

    private final List<String> findings = new ArrayList<>();

    ReferenceCheck(Storage storage, Manifest manifest) {
        this.manifest = manifest;
        this.snapshot = new Snapshot(storage, manifest.tables());
    }

    List<String> run() {
        var archives = buffer.archive.archives;
        IdSet archiveIds = uniqueIds(archives, manifest.nextArchiveId());
        IdSet classIds = uniqueIds(buffer.classFile.classes, manifest.nextClassId());
        IdSet pomIds = uniqueIds(buffer.mirror.poms, manifest.nextArchiveId());
        int scans = manifest.scans().size();
        for (Table table : buffer.all()) {
            for (DataFile file : snapshot.files(table)) {
                switch (table.scope()) {
                    case ARCHIVE -> checkOwners(table, file, archiveIds::contains, "archives");
                    case POM -> checkOwners(table, file, pomIds::contains, "poms");
                    case SCAN -> checkOwners(table, file, id -> id >= 1 && id <= scans, "the history");
                    case CLASS, CLASS_DETAIL -> checkOwners(table, file, classIds::contains, "classes");
                }
            }
        }
        checkReferences(archives.parentArchiveId, archiveIds, "archives");
        checkReferences(archives.topArchiveId, archiveIds, "archives");
        IdSet occurring = checkReferences(buffer.archive.entries.classId, classIds, "classes");
        if (!manifest.hasOrphans() && occurring.size() < classIds.size()) {
            findings.add("classes: %s occur in no archive, yet the views show them"
                    .formatted(classIds.size() - occurring.size()));
        }
        checkDigests();
        damage.forEach((what, id) -> findings.add(what + " (the first is id " + id + ")"));
        return findings;
    }

    private IdSet uniqueIds(Table table, long nextId) {
        IdSet ids = new IdSet();
        OwnerColumn owner = table.owner();
        snapshot.forEachRowGroup(buffer, table, List.of(), () -> {
            for (int run = 0; run < owner.runCount(); run++) {
                if (!ids.add(owner.id(run)) || owner.end(run) - owner.start(run) > 1) {
                    damage.putIfAbsent(table.name() + ": ids are repeated", owner.id(run));
                }
                if (owner.id(run) >= nextId) {
                    damage.putIfAbsent(table.name() + ": the next scan would reuse ids", owner.id(run));
                }
            }
        });
        return ids;
    }

    private void checkOwners(Table table, DataFile file, LongPredicate known, String target) {
        OwnerColumn owner = table.owner();
        long[] rows = {0};
        snapshot.read(file, table, List.of(), id -> true, () -> {
            for (int run = 0; run < owner.runCount(); run++) {
                long id = owner.id(run);
                if (!known.test(id)) {
                    damage.putIfAbsent(file.path() + ": " + owner.name() + " points at no row of " + target, id);
                }
                if (id < file.minId() || id > file.maxId()) {
                    damage.putIfAbsent(file.path() + ": ids lie outside the range in " + Manifest.FILE_NAME, id);
                }
            }
            rows[0] += table.rowCount();
            buffer.clear();
        });
        if (rows[0] != file.rows()) {
            findings.add(
                    "%s: has %s rows, and %s says %s".formatted(file.path(), rows[0], Manifest.FILE_NAME, file.rows()));
        }
    }

    /** Returns the known ids that the column points at. */
    private IdSet checkReferences(LongColumn column, IdSet known, String target) {
        IdSet used = new IdSet();
        snapshot.forEachRowGroup(buffer, column.table(), List.of(column), () -> {
            for (int i = 0; i < column.valueCount(); i++) {
                long id = column.values()[i];
                if (known.contains(id)) {
                    used.add(id);
                } else {
                    damage.putIfAbsent(
                            column.table().name() + ": " + column.name() + " points at no row of " + target, id);
                }
            }
        });
        return used;
    }

    private void checkDigests() {
        var classes = buffer.classFile.classes;
        DigestMap seen = new DigestMap();
        snapshot.forEachRowGroup(buffer, classes, List.of(classes.sha256), () -> {
            for (int row = 0; row < classes.rowCount(); row++) {
                long id = (Long) classes.owner().boxed(row);
                if (seen.putIfAbsent(HexFormat.of().parseHex((String) classes.sha256.boxed(row)), id)
                        != DigestMap.ABSENT) {
                    damage.putIfAbsent("classes: a class is stored more than once", id);
                }
            }
        });
    }
}
