package io.jarquet.extract.internal.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.ingest.internal.walk.InputFile.LooseClass;
import io.jarquet.ingest.internal.zip.Directory;
import io.jarquet.schema.internal.tables.ArchiveTables;
import java.time.LocalDateTime;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the rows of {@code entries}. */
final class EntryRows {
    /** The class id of an entry that has none. */
    static final long NO_CLASS = -1;

    private static final String VERSIONS = "META-INF/versions/";
    private static final int MAX_DIGITS = 9;

    private final ArchiveTables.Entries entries;

    EntryRows(ArchiveTables.Entries entries) {
        this.entries = entries;
    }

    void add(Directory directory, int index, String name, @Nullable LocalDateTime time, long classId) {
        start(index, name, directory.size(index), time, classId);
        entries.compressedBytes.set(directory.compressedSize(index));
        entries.crc32.set(directory.crc(index));
        int offset = directory.nameOffset(index);
        int length = directory.nameLength(index);
        if (name.indexOf('\uFFFD') < 0 || Arrays.equals(name.getBytes(UTF_8), directory.rawName(index))) {
            entries.name.setId(entries.name.pool().intern(directory.names(), offset, length));
        } else {
            entries.name.set(name);
            entries.rawName.set(directory.names(), offset, length);
        }
    }

    void add(LooseClass file, int index, long classId) {
        start(index, file.path(), file.size(), ArchiveRow.inUtc(file.modifiedAt()), classId);
        entries.name.set(file.path());
    }

    private void start(int index, String name, long size, @Nullable LocalDateTime time, long classId) {
        entries.addRow();
        entries.entryIndex.set(index);
        entries.sizeBytes.set(size);
        entries.modifiedAt.set(time);
        if (classId != NO_CLASS) {
            entries.classId.set(classId);
        }
        setRelease(name);
    }

    /**
     * The folder may be below another, as it is in a war's {@code WEB-INF/classes} and among loose classes. The JVM
     * looks for release 11 under {@code 11}, so {@code 011} names none.
     */
    private void setRelease(String name) {
        int at = name.indexOf(VERSIONS);
        if (at < 0 || (at > 0 && name.charAt(at - 1) != '/')) {
            return;
        }
        int start = at + VERSIONS.length();
        int end = start;
        while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
            end++;
        }
        if (end > start && name.charAt(start) != '0' && end - start <= MAX_DIGITS && name.startsWith("/", end)) {
            entries.release.set(Integer.parseInt(name, start, end, 10));
        }
    }
}
