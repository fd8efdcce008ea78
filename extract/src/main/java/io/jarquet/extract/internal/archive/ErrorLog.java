package io.jarquet.extract.internal.archive;

import io.jarquet.ingest.internal.zip.ReadFault;
import io.jarquet.schema.internal.tables.ArchiveTables;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Writes one file's rows of {@code errors}, for the archive that owns the buffer, and counts them. */
final class ErrorLog {
    private final ArchiveTables.Errors errors;
    private final Map<ErrorKind, Long> counts = new EnumMap<>(ErrorKind.class);

    ErrorLog(ArchiveTables.Errors errors) {
        this.errors = errors;
    }

    static Fault faultOf(ReadFault fault) {
        return new Fault(ErrorKind.valueOf(fault.kind().name()), fault.getMessage());
    }

    void add(Fault fault) {
        errors.addRow();
        errors.kind.set(fault.kind());
        errors.message.set(fault.message());
        counts.merge(fault.kind(), 1L, Long::sum);
    }

    void add(Fault fault, int entryIndex, String entryName) {
        addAll(List.of(fault), entryIndex, entryName);
    }

    void addAll(List<Fault> faults, int entryIndex, String entryName) {
        if (faults.isEmpty()) {
            return;
        }
        int name = errors.entryName.pool().intern(entryName);
        for (Fault fault : faults) {
            add(fault);
            errors.entryIndex.set(entryIndex);
            errors.entryName.setId(name);
        }
    }

    /** Returns whether the next scan may do better with the same file. */
    boolean needsRetry() {
        return counts.containsKey(ErrorKind.UNREADABLE_FILE);
    }

    Map<ErrorKind, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }
}
