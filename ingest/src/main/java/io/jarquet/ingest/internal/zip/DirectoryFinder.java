package io.jarquet.ingest.internal.zip;

import static io.jarquet.ingest.internal.zip.Records.*;

import io.jarquet.ingest.internal.zip.ReadFault.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Finds the central directory that belongs to an archive. Commons Compress takes the last end record that it sees,
 * which in a cut download may be that of a jar stored inside, and it cannot find a zip64 directory behind a script.
 */
final class DirectoryFinder {
    private static final int MAX_COMMENT = 0xFFFF;
    private static final long NOT_SOUGHT = -1;

    /** Each end record may send the search to a far part of the file, and a comment has room for 16,000. */
    private static final int MAX_END_RECORDS = 16;

    /**
     * Where a directory lies.
     *
     * @param prefix the bytes in front of the archive that its offsets do not count, such as a launch script
     */
    record Place(long start, long size, long prefix) {}

    private final Window window;
    private long firstEntry = NOT_SOUGHT;

    private DirectoryFinder(Window window) {
        this.window = window;
    }

    static Place find(Window window) throws ReadFault {
        if (window.size() == 0) {
            throw new ReadFault(Kind.EMPTY_FILE, "empty file (probably a failed download; download it again)");
        }
        return new DirectoryFinder(window).search();
    }

    private Place search() throws ReadFault {
        long lowest = Math.max(0, window.size() - END_SIZE - MAX_COMMENT);
        int tail = (int) (window.size() - lowest);
        int tried = 0;
        for (long end = window.size() - END_SIZE; end >= lowest && tried < MAX_END_RECORDS; end--) {
            window.load(lowest, tail);
            if (!window.hasRecord(end, END, END_SIZE)) {
                continue;
            }
            tried++;
            Place place = placeOf(end);
            if (place != null && (place.prefix() == 0 || isOutermost(place))) {
                return place;
            }
        }
        throw diagnose();
    }

    /** Returns what an end record describes, or null if no directory is there. */
    private @Nullable Place placeOf(long end) throws ReadFault {
        long directoryEnd = end;
        long size = window.u32(end + 12);
        long offset = window.u32(end + 16);
        long locator = end - LOCATOR64_SIZE;
        if (window.hasRecord(locator, LOCATOR64, LOCATOR64_SIZE)) {
            // The stated offset is wrong behind a prefix, but the record nearly always has its least size.
            long adjacent = locator - END64_SIZE;
            long end64 = window.hasRecord(adjacent, END64, END64_SIZE) ? adjacent : window.u64(locator + 8);
            if (window.hasRecord(end64, END64, END64_SIZE)) {
                directoryEnd = end64;
                size = window.u64(end64 + 40);
                offset = window.u64(end64 + 48);
            }
        }
        long start = directoryEnd - size;
        if (size < 0 || offset < 0 || start < offset) {
            return null;
        }
        boolean found = size == 0
                ? window.u16(end + 10) == 0 && (start == 0 || firstEntry() > start)
                : window.hasRecord(start, CENTRAL, CENTRAL_SIZE);
        return found ? new Place(start, size, start - offset) : null;
    }

    /** Returns whether what is in front of an archive is a launcher, rather than the start of another archive. */
    private boolean isOutermost(Place place) throws ReadFault {
        return firstEntry() >= place.prefix() && Formats.container(window) == null;
    }

    /** Returns the position of the first local header, or the archive's size if there is none. */
    private long firstEntry() throws ReadFault {
        if (firstEntry == NOT_SOUGHT) {
            long position = 0;
            while (position < window.size() && !isEntry(position)) {
                position++;
            }
            firstEntry = position;
        }
        return firstEntry;
    }

    /** The signature alone is too little: a native launcher that reads zips has it among its constants. */
    private boolean isEntry(long position) throws ReadFault {
        if (!window.hasRecord(position, LOCAL, LOCAL_SIZE)) {
            return false;
        }
        int nameLength = window.u16(position + 26);
        long name = position + LOCAL_SIZE;
        if ((window.u16(position + 4) & 0xFF) > 63 || window.u16(position + 8) > 99) {
            return false;
        }
        int visible = (int) Math.min(nameLength, window.size() - name);
        int at = window.load(name, visible);
        for (int i = 0; i < visible; i++) {
            if ((window.bytes()[at + i] & 0xFF) < ' ') {
                return false;
            }
        }
        return nameLength > 0;
    }

    private ReadFault diagnose() throws ReadFault {
        String other = Formats.container(window);
        if (other == null && (Formats.startsLikeZip(window) || firstEntry() < window.size())) {
            return new ReadFault(
                    Kind.TRUNCATED_ARCHIVE,
                    "truncated archive (its central directory is missing or misplaced, as after a cut download"
                            + " or a copy in text mode; download it again)");
        }
        String what = other != null ? other : Formats.describe(window);
        return new ReadFault(Kind.NOT_AN_ARCHIVE, "not an archive (" + what + ")");
    }
}
