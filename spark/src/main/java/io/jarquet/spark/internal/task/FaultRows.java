package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Repeats a class's faults in {@code errors} wherever it occurs: both sides of a join on its id, and the result. */
public final class FaultRows {
    private static final int ROW_GROUP_ROWS = 1 << 16;

    /** An entry that holds a class. */
    public record Occurrence(long archiveId, int entryIndex, String name) implements Serializable {}

    private FaultRows() {}

    /** Reads a file of {@code class_faults}. */
    public static Iterator<Tuple2<Long, Fault>> faultsIn(Site site, DataFile file) {
        List<Tuple2<Long, Fault>> found = new ArrayList<>();
        Tables buffer = new Tables();
        var faults = buffer.classFile.faults;
        site.snapshotOf(faults, file).forEachRowGroup(buffer, faults, List.of(faults.kind, faults.message), () -> {
            for (int row = 0; row < faults.rowCount(); row++) {
                ErrorKind kind = ErrorKind.ofLabel((String) faults.kind.boxed(row));
                found.add(new Tuple2<>(
                        (Long) faults.owner().boxed(row), new Fault(kind, (String) faults.message.boxed(row))));
            }
        });
        return found.iterator();
    }

    /** Reads the entries of these classes from a file of {@code entries}. */
    public static Iterator<Tuple2<Long, Occurrence>> occurrencesIn(Site site, DataFile file, IdSet classes) {
        List<Tuple2<Long, Occurrence>> found = new ArrayList<>();
        Tables buffer = new Tables();
        var entries = buffer.archive.entries;
        var columns = List.of(entries.entryIndex, entries.name, entries.classId);
        site.snapshotOf(entries, file).forEachRowGroup(buffer, entries, columns, () -> {
            @Nullable Object[] classIds = entries.classId.toArray();
            for (int row = 0; row < classIds.length; row++) {
                if (classIds[row] instanceof Long classId && classes.contains(classId)) {
                    var occurrence = new Occurrence(
                            (Long) entries.owner().boxed(row), (Integer) entries.entryIndex.boxed(row), (String)
                                    entries.name.boxed(row));
                    found.add(new Tuple2<>(classId, occurrence));
                }
            }
        });
        return found.iterator();
    }

    /** Stages a row of {@code errors} for each pair. */
    public static Iterator<DataFile> write(Site site, Iterator<Tuple2<Occurrence, Fault>> pairs) {
        Tables buffer = new Tables();
        var errors = buffer.archive.errors;
        try (NewFiles files = NewFiles.ofHelper(site.storage());
                RowGroupEncoder encoder = new RowGroupEncoder()) {
            pairs.forEachRemaining(pair -> {
                buffer.beginArchive(pair._1().archiveId());
                errors.addRow();
                errors.entryIndex.set(pair._1().entryIndex());
                errors.entryName.set(pair._1().name());
                errors.kind.set(pair._2().kind());
                errors.message.set(pair._2().message());
                if (errors.rowCount() == ROW_GROUP_ROWS) {
                    files.write(buffer, encoder);
                }
            });
            files.write(buffer, encoder);
            return files.finish().iterator();
        }
    }
}
