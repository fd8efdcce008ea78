package io.jarquet.spark.internal.driver;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.internal.tables.Tables;
import io.jarquet.spark.internal.task.FaultRows;
import io.jarquet.spark.internal.task.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.broadcast.Broadcast;

/** The last step of a round: it reports the faults of classes, old and new, at each of the round's entries. */
final class FaultyClasses {
    /** Errors are few, and each task makes a file. */
    private static final int ENTRY_FILES_OF_TASK = 64;

    private final Storage storage;
    private final Tables buffer = new Tables();

    /** A bit for each class. It keeps all but a few entries out of the shuffle. */
    private final IdSet ids = new IdSet();

    private boolean knowsCommitted;

    FaultyClasses(Storage storage) {
        this.storage = storage;
    }

    /** Returns the staged files of {@code errors} that go with all that a round has staged. */
    List<DataFile> report(Round round, List<DataFile> staged) {
        String table = buffer.classFile.faults.name();
        List<DataFile> faults = new ArrayList<>(round.latest().files(table));
        List<DataFile> fresh = readable(staged, table);
        faults.addAll(fresh);
        learn(knowsCommitted ? fresh : faults);
        knowsCommitted = true;
        List<DataFile> entries = readable(staged, buffer.archive.entries.name());
        if (ids.size() == 0 || entries.isEmpty()) {
            return List.of();
        }
        Site site = round.site();
        Broadcast<IdSet> faulty = round.spark().broadcast(ids);
        List<DataFile> errors = round.spread(entries)
                .flatMapToPair(file -> FaultRows.occurrencesIn(site, file, faulty.value()))
                .join(
                        round.spread(faults).flatMapToPair(file -> FaultRows.faultsIn(site, file)),
                        entries.size() / ENTRY_FILES_OF_TASK + 1)
                .values()
                .mapPartitions(pairs -> FaultRows.write(site, pairs))
                .collect();
        faulty.unpersist();
        return errors;
    }

    private void learn(List<DataFile> files) {
        var table = buffer.classFile.faults;
        new Snapshot(storage, Map.of(table.name(), files)).forEachRowGroup(buffer, table, List.of(), () -> {
            for (int run = 0; run < table.owner().runCount(); run++) {
                ids.add(table.owner().id(run));
            }
        });
    }

    /** Returns a table's staged files under the paths that they have for now. */
    private List<DataFile> readable(List<DataFile> staged, String table) {
        return staged.stream()
                .filter(file -> file.path().startsWith(table + "/"))
                .map(file -> file.at(Staging.ofDataFile(storage, file.path())))
                .toList();
    }
}
