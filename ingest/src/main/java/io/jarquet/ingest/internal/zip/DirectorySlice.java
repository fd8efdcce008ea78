package io.jarquet.ingest.internal.zip;

import static io.jarquet.ingest.internal.zip.Records.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Enumeration;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Some records of a central directory, shown to Commons Compress as an archive of their own. {@link ZipFile} keeps
 * several hundred bytes of objects for each entry, so a directory of a million goes through it a slice at a time.
 */
final class DirectorySlice implements SeekableByteChannel {
    /** Where the records seem to start: after every entry, whatever its offset. */
    private static final long BASE = 1L << 62;

    private static final int ENDING = END64_SIZE + LOCATOR64_SIZE + END_SIZE;
    private static final int ZIP64_FIELD = 1;

    /** Has room for the longest record that there can be. */
    private final ByteBuffer records = ByteBuffer.allocate(256 << 10).order(ByteOrder.LITTLE_ENDIAN);

    private long position;

    void clear() {
        records.clear();
    }

    /**
     * Adds the record at a position, or returns false if there is no room. Its comment and every extra field but
     * zip64's stay behind: nothing stores them, and a malformed one would cost the whole archive. So does its name,
     * which is stored as it is, and which Commons Compress would decode and hash.
     */
    boolean add(Window window, long record) throws ReadFault {
        int length = CENTRAL_SIZE + window.u16(record + 28);
        int extraLength = window.u16(record + 30);
        if (records.remaining() < CENTRAL_SIZE + extraLength + ENDING) {
            return false;
        }
        int start = records.position();
        copy(window, record, CENTRAL_SIZE);
        boolean zip64 = window.u32(record + 20) == SEE_ZIP64
                || window.u32(record + 24) == SEE_ZIP64
                || window.u32(record + 42) == SEE_ZIP64;
        int kept = zip64 ? copyZip64Field(window, record + length, record + length + extraLength) : 0;
        // The lengths of the name and the extra field, and then no comment and disk 0.
        records.putInt(start + 28, kept << 16).putInt(start + 32, 0);
        return true;
    }

    /** Returns the entries of the records added since {@link #clear}, in order. */
    Enumeration<ZipArchiveEntry> parse() throws IOException {
        int size = records.position();
        records.putInt(END64).putLong(END64_SIZE - 12).put(new byte[28]);
        records.putLong(size).putLong(BASE);
        records.putInt(LOCATOR64).putInt(0).putLong(BASE + size).putInt(1);
        records.putInt(END).put(new byte[END_SIZE - 4]);
        try (ZipFile zip = new Unfinalized(this)) {
            return zip.getEntries();
        }
    }

    private int copyZip64Field(Window window, long start, long end) throws ReadFault {
        for (long field = start; field + 4 <= end; ) {
            int length = 4 + window.u16(field + 2);
            if (window.u16(field) == ZIP64_FIELD && field + length <= end) {
                copy(window, field, length);
                return length;
            }
            field += length;
        }
        return 0;
    }

    private void copy(Window window, long from, int length) throws ReadFault {
        int at = window.load(from, length);
        records.put(window.bytes(), at, length);
    }

    @Override
    public int read(ByteBuffer target) {
        if (position < BASE || position >= size()) {
            return -1;
        }
        int count = (int) Math.min(target.remaining(), size() - position);
        target.put(records.array(), (int) (position - BASE), count);
        position += count;
        return count;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long newPosition) {
        position = newPosition;
        return this;
    }

    @Override
    public long size() {
        return BASE + records.position();
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}

    /** The JVM ignores an empty finalizer. The inherited one would keep every entry alive through a collection. */
    @SuppressWarnings({"deprecation", "removal", "Finalize"}) // The builder cannot make a subclass.
    private static final class Unfinalized extends ZipFile {
        Unfinalized(SeekableByteChannel channel) throws IOException {
            super(channel, "the central directory", "UTF-8", false, true);
        }

        @Override
        protected void finalize() {}
    }
}
