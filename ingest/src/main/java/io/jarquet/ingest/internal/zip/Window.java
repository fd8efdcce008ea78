package io.jarquet.ingest.internal.zip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * The part of an archive that is in memory. Most archives fit whole, and are read once; a larger one is read in long
 * ranges. The buffer serves one archive after another.
 */
final class Window {
    /** The most bytes that are in memory at once. */
    static final int CAPACITY = 4 << 20;

    /** The size of one read. The JDK keeps a native buffer as large as a thread's largest. */
    static final int CHUNK = 256 << 10;

    private final Runnable throwIfCancelled;
    private byte[] bytes = new byte[0];
    private @Nullable SeekableByteChannel channel;
    private long size;
    private long start;
    private int length;

    Window(Runnable throwIfCancelled) {
        this.throwIfCancelled = throwIfCancelled;
    }

    /** Turns to the archive in a channel, which {@link #release} closes. */
    void attach(SeekableByteChannel source) throws IOException {
        channel = source;
        size = source.size();
        start = 0;
        length = 0;
        if (size <= CAPACITY) {
            load(0, (int) size);
        }
    }

    /** Turns to an archive that the caller puts at the start of the returned array. */
    byte[] hold(int archiveSize) {
        reserve(archiveSize);
        size = archiveSize;
        start = 0;
        length = archiveSize;
        return bytes;
    }

    void release() {
        SeekableByteChannel open = channel;
        channel = null;
        if (open != null) {
            try {
                open.close();
            } catch (IOException e) {
                // Nothing was written that anyone will read, so nothing is lost.
            }
        }
    }

    long size() {
        return size;
    }

    /** Returns the buffer, which the next {@link #load} may replace. */
    byte[] bytes() {
        return bytes;
    }

    /** Brings a range within the archive, of at most {@link #CAPACITY}, into {@link #bytes}, and returns its offset. */
    int load(long position, int count) throws ReadFault {
        if (position < start || position + count > start + length) {
            fill(position, (int) Math.min(Math.max(count, CHUNK), size - position));
        }
        return (int) (position - start);
    }

    int u16(long position) throws ReadFault {
        int at = load(position, 2);
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
    }

    long u32(long position) throws ReadFault {
        return u16(position) | (long) u16(position + 2) << 16;
    }

    long u64(long position) throws ReadFault {
        return u32(position) | u32(position + 4) << 32;
    }

    /** Returns whether a record of at least {@code recordSize} bytes with this signature starts at a position. */
    boolean hasRecord(long position, int signature, int recordSize) throws ReadFault {
        return position >= 0 && position <= size - recordSize && u32(position) == signature;
    }

    InputStream stream(long position, long count) {
        return new Range(position, position + count);
    }

    private void fill(long position, int count) throws ReadFault {
        if (channel == null) {
            throw new IllegalStateException("a read outside the archive, at " + position);
        }
        throwIfCancelled.run();
        reserve(count);
        length = 0;
        try {
            channel.position(position);
            readFully(channel, bytes, count);
        } catch (IOException e) {
            throw ReadFault.unreadable(e);
        }
        start = position;
        length = count;
    }

    static void readFully(SeekableByteChannel source, byte[] target, int count) throws IOException {
        for (int done = 0; done < count; ) {
            int read = source.read(ByteBuffer.wrap(target, done, Math.min(count - done, CHUNK)));
            if (read < 0) {
                throw new IOException("it shrank while it was being read");
            }
            done += read;
        }
    }

    private void reserve(int count) {
        if (count > bytes.length) {
            bytes = new byte[Math.max(count, Math.min(2 * bytes.length, CAPACITY))];
        }
    }

    private final class Range extends InputStream {
        private long position;
        private final long end;

        Range(long position, long end) {
            this.position = position;
            this.end = end;
        }

        @Override
        public int read() throws ReadFault {
            if (position == end) {
                return -1;
            }
            int at = load(position++, 1);
            return bytes[at] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int wanted) throws ReadFault {
            if (position == end) {
                return -1;
            }
            int count = (int) Math.min(Math.min(wanted, CHUNK), end - position);
            int at = load(position, count);
            System.arraycopy(bytes, at, target, offset, count);
            position += count;
            return count;
        }
    }
}
