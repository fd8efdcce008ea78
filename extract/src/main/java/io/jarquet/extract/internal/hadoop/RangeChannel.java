package io.jarquet.extract.internal.hadoop;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options.OpenFileOptions;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;

/** A remote file, fetched in large ranges. It keeps two, so that reading to and fro across a boundary costs nothing. */
final class RangeChannel implements SeekableByteChannel {
    static final int RANGE_BYTES = 4 << 20;

    private final FileSystem fileSystem;
    private final Path path;
    private final FileStatus status;
    private @Nullable FSDataInputStream stream;
    private Range latest = new Range();
    private Range earlier = new Range();
    private long position;
    private boolean closed;

    /** Whether a new stream could be one of another file, which has taken the name since the first was opened. */
    private boolean mustCheck;

    /** Once the retries have run out, every further request fails at once: a jar may have thousands of entries left. */
    private @Nullable IOException failure;

    RangeChannel(FileSystem fileSystem, Path path) throws IOException {
        this(fileSystem, path, Retries.send(() -> fileSystem.getFileStatus(path)));
    }

    RangeChannel(FileSystem fileSystem, Path path, FileStatus status) {
        this.fileSystem = fileSystem;
        this.path = path;
        this.status = status;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (position >= size()) {
            return -1;
        }
        int offset = (int) (position % RANGE_BYTES);
        long start = position - offset;
        if (latest.start != start) {
            Range other = earlier;
            earlier = latest;
            latest = other;
            if (other.start != start) {
                fetch(other, start);
            }
        }
        int count = Math.min(target.remaining(), lengthAt(start) - offset);
        target.put(latest.bytes, offset, count);
        position += count;
        return count;
    }

    private int lengthAt(long start) {
        return (int) Math.min(RANGE_BYTES, size() - start);
    }

    private void fetch(Range range, long start) throws IOException {
        if (failure != null) {
            throw failure;
        }
        range.start = Range.EMPTY;
        if (range.bytes.length < lengthAt(start)) {
            range.bytes = new byte[lengthAt(start)];
        }
        try {
            range.start = Retries.send(() -> readInto(range.bytes, start));
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    private long readInto(byte[] bytes, long start) throws IOException {
        try {
            if (stream == null) {
                stream = connect();
            }
            stream.readFully(start, bytes, 0, lengthAt(start));
            return start;
        } catch (IOException | RuntimeException e) {
            disconnect();
            mustCheck = true;
            throw e;
        }
    }

    private FSDataInputStream connect() throws IOException {
        if (mustCheck) {
            FileStatus now = fileSystem.getFileStatus(path);
            if (now.getLen() != status.getLen() || now.getModificationTime() != status.getModificationTime()) {
                throw new IOException("it changed while it was being read");
            }
        }
        return FutureIO.awaitFuture(fileSystem
                .openFile(path)
                .withFileStatus(status)
                .opt(
                        OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY,
                        OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY_RANDOM)
                .build());
    }

    private void disconnect() {
        IOUtils.closeStream(stream);
        stream = null;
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
        return status.getLen();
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
        return !closed;
    }

    @Override
    public void close() {
        closed = true;
        disconnect();
    }

    private static final class Range {
        static final long EMPTY = -1;

        long start = EMPTY;
        byte[] bytes = new byte[0];
    }
}
