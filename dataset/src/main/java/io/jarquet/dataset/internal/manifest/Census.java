package io.jarquet.dataset.internal.manifest;

import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Tables;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The headline counts of a dataset.
 *
 * @param classEntries the entries that hold a readable class
 * @param liveClasses the distinct classes among them
 * @param orphans the stored classes that occur nowhere
 */
public record Census(
        long archives, long poms, long classEntries, IdSet liveClasses, long orphans, Map<ErrorKind, Long> errors) {
    public static Census of(Snapshot snapshot) {
        Tables buffer = new Tables();
        var entries = buffer.archive.entries;
        IdSet live = new IdSet();
        long[] classEntries = {0};
        snapshot.forEachRowGroup(buffer, entries, List.of(entries.classId), () -> {
            for (int i = 0; i < entries.classId.valueCount(); i++) {
                live.add(entries.classId.values()[i]);
            }
            classEntries[0] += entries.classId.valueCount();
        });
        var errors = buffer.archive.errors;
        Map<ErrorKind, Long> kinds = new EnumMap<>(ErrorKind.class);
        snapshot.forEachRowGroup(buffer, errors, List.of(errors.kind), () -> {
            for (int row = 0; row < errors.rowCount(); row++) {
                kinds.merge(ErrorKind.ofLabel((String) errors.kind.boxed(row)), 1L, Long::sum);
            }
        });
        return new Census(
                snapshot.rows(buffer.archive.archives),
                snapshot.rows(buffer.mirror.poms),
                classEntries[0],
                live,
                snapshot.rows(buffer.classFile.classes) - live.size(),
                kinds);
    }
}
