package io.jarquet.ingest.internal.zip;

import static io.jarquet.ingest.internal.zip.Records.CENTRAL;
import static io.jarquet.ingest.internal.zip.Records.CENTRAL_SIZE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.ingest.internal.zip.DirectoryFinder.Place;
import io.jarquet.ingest.internal.zip.ReadFault.Kind;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/** An archive's central directory, as arrays. An entry is known by its position in it. */
public final class Directory {
    /** Stands in {@link #methods} for an entry that is encrypted, whatever its method. */
    static final int ENCRYPTED = -1;

    private static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** The arrays take 44 bytes, and sorting a directory that is out of order takes the rest. */
    private static final int HEAP_PER_ENTRY = 64;

    final long start;
    final long[] offsets;
    final int[] methods;
    private final long[] sizes;
    private final long[] compressedSizes;
    private final int[] crcs;
    private final int[] dosTimes;
    private final int[] nameStarts;
    private final byte[] names;

    private Directory(long start, int count, int nameBytes) {
        this.start = start;
        names = new byte[nameBytes];
        nameStarts = new int[count + 1];
        offsets = new long[count];
        methods = new int[count];
        sizes = new long[count];
        compressedSizes = new long[count];
        crcs = new int[count];
        dosTimes = new int[count];
    }

    /** Reads every record that the directory's size covers. The stated count wraps at 65,536 in old archives. */
    static Directory read(Window window, DirectorySlice slice, Headroom headroom) throws ReadFault {
        Place place = DirectoryFinder.find(window);
        long end = place.start() + place.size();
        long count = 0;
        long nameBytes = 0;
        for (long record = place.start(); record < end; record = after(window, record), count++) {
            if (!window.hasRecord(record, CENTRAL, CENTRAL_SIZE) || after(window, record) > end) {
                throw damaged("at entry " + count);
            }
            nameBytes += window.u16(record + 28);
        }
        Directory directory = allocate(place, count, nameBytes, headroom);
        long record = place.start();
        for (int first = 0, next = 0; first < count; first = next) {
            slice.clear();
            for (; next < count && slice.add(window, record); record = after(window, record)) {
                // Commons Compress gives the time only through the default zone, which moves some times.
                directory.dosTimes[next] = (int) window.u32(record + 12);
                directory.takeName(window, record, next++);
            }
            directory.take(slice, first, place.prefix());
        }
        return directory;
    }

    public int count() {
        return sizes.length;
    }

    /** Returns the array that holds every name, as stored. */
    public byte[] names() {
        return names;
    }

    public int nameOffset(int entry) {
        return nameStarts[entry];
    }

    public int nameLength(int entry) {
        return nameStarts[entry + 1] - nameStarts[entry];
    }

    /** Returns the name, with U+FFFD for bytes that are not UTF-8. */
    public String name(int entry) {
        return new String(names, nameOffset(entry), nameLength(entry), UTF_8);
    }

    /** Returns the name's bytes. */
    public byte[] rawName(int entry) {
        return Arrays.copyOfRange(names, nameStarts[entry], nameStarts[entry + 1]);
    }

    /** Tests a name against ASCII text without decoding it. */
    public boolean nameEndsWith(int entry, String suffix) {
        int start = nameStarts[entry + 1] - suffix.length();
        if (start < nameStarts[entry]) {
            return false;
        }
        for (int i = 0; i < suffix.length(); i++) {
            if (names[start + i] != suffix.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Asked for {@code A.class}, the JVM also takes {@code A.class/}. Obfuscators hide classes from tools that way. */
    public boolean isDisguisedClass(int entry) {
        return sizes[entry] > 0 && nameEndsWith(entry, ".class/");
    }

    public boolean isFolder(int entry) {
        int last = nameLength(entry) == 0 ? 0 : names[nameStarts[entry + 1] - 1];
        return (last == '/' && !isDisguisedClass(entry)) || (last == '\\' && sizes[entry] == 0);
    }

    public long size(int entry) {
        return sizes[entry];
    }

    public long compressedSize(int entry) {
        return compressedSizes[entry];
    }

    public long crc(int entry) {
        return Integer.toUnsignedLong(crcs[entry]);
    }

    /** Returns the MS-DOS date and time (4.4.6), or null if its fields make no date. */
    public @Nullable LocalDateTime time(int entry) {
        int dos = dosTimes[entry];
        int month = (dos >> 21) & 15;
        int day = (dos >> 16) & 31;
        if (month == 0 || day == 0) {
            return null;
        }
        try {
            return LocalDateTime.of(
                    1980 + (dos >>> 25), month, day, (dos >> 11) & 31, (dos >> 5) & 63, Math.min(2 * (dos & 31), 59));
        } catch (DateTimeException e) {
            return null;
        }
    }

    /** Returns the entries in the order of their data. */
    int[] physicalOrder() {
        int[] order = new int[count()];
        boolean sorted = true;
        for (int entry = 1; entry < order.length; entry++) {
            order[entry] = entry;
            sorted &= offsets[entry - 1] <= offsets[entry];
        }
        if (sorted) {
            return order;
        }
        return IntStream.of(order)
                .boxed()
                .sorted(Comparator.comparingLong(entry -> offsets[entry]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private void takeName(Window window, long record, int entry) throws ReadFault {
        int length = window.u16(record + 28);
        int at = window.load(record + CENTRAL_SIZE, length);
        System.arraycopy(window.bytes(), at, names, nameStarts[entry], length);
        nameStarts[entry + 1] = nameStarts[entry] + length;
    }

    private void take(DirectorySlice slice, int first, long prefix) throws ReadFault {
        Enumeration<ZipArchiveEntry> entries;
        try {
            entries = slice.parse();
        } catch (IOException | RuntimeException e) {
            throw damaged("in the zip64 sizes of an entry");
        }
        for (int index = first; entries.hasMoreElements(); index++) {
            ZipArchiveEntry entry = entries.nextElement();
            offsets[index] = prefix + entry.getLocalHeaderOffset();
            methods[index] = entry.getGeneralPurposeBit().usesEncryption() ? ENCRYPTED : entry.getMethod();
            sizes[index] = entry.getSize();
            compressedSizes[index] = entry.getCompressedSize();
            crcs[index] = (int) entry.getCrc();
        }
    }

    private static Directory allocate(Place place, long count, long nameBytes, Headroom headroom) throws ReadFault {
        String what = "its directory of " + count + " entries";
        headroom.take(count * HEAP_PER_ENTRY + nameBytes, what);
        try {
            if (place.size() < MAX_ARRAY) {
                return new Directory(place.start(), (int) count, (int) nameBytes);
            }
        } catch (OutOfMemoryError e) {
            // The arrays made so far are garbage already.
        }
        throw Headroom.doesNotFit(what);
    }

    private static long after(Window window, long record) throws ReadFault {
        return record + CENTRAL_SIZE + window.u16(record + 28) + window.u16(record + 30) + window.u16(record + 32);
    }

    private static ReadFault damaged(String where) {
        return new ReadFault(
                Kind.TRUNCATED_ARCHIVE,
                "damaged archive (its central directory breaks off " + where + "; download it again)");
    }
}
