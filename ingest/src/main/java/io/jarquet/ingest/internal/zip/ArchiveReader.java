package io.jarquet.ingest.internal.zip;

import io.jarquet.ingest.internal.source.Source;
import io.jarquet.ingest.internal.zip.ReadFault.Kind;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's means of reading files, one at a time: its buffers, its decoder, and the limits. */
public final class ArchiveReader implements AutoCloseable {
    /** The largest manifest, service file or POM. The manifest of a signed jar of 100,000 classes is smaller. */
    private static final int MAX_METADATA_BYTES = 16 << 20;

    private static final int MAX_ARRAY = Integer.MAX_VALUE - 8;
    private static final int CONTENT_BYTES = 1 << 20;

    /** A class is held as bytes and again as text, whose array may have to grow once. */
    private static final int HEAP_PER_CLASS_BYTE = 4;

    /** A line of metadata is held as bytes, as strings of two bytes a character, and as UTF-8 again. */
    private static final int HEAP_PER_METADATA_BYTE = 8;

    final DirectorySlice slice = new DirectorySlice();

    private final Runnable throwIfCancelled;

    private final Headroom headroom;

    private final Limits limits;
    private final Path spoolFolder;
    private final Decoder decoder = new Decoder();
    private final byte[] content = new byte[CONTENT_BYTES];

    /** One for each level of nesting. */
    private final List<Window> windows = new ArrayList<>();

    private @Nullable ArchiveHasher hasher;
    private long inflated;

    /**
     * Makes a reader that unpacks large nested archives into {@code spoolFolder}.
     *
     * @param headroom is charged for each directory and entry that is read; the caller gives that back
     * @param throwIfCancelled is run for each piece of a large file or nested archive
     */
    public ArchiveReader(Limits limits, Path spoolFolder, Headroom headroom, Runnable throwIfCancelled) {
        this.headroom = headroom;
        this.throwIfCancelled = throwIfCancelled;
        this.limits = limits;
        this.spoolFolder = spoolFolder;
    }

    public Headroom headroom() {
        return headroom;
    }

    /** Opens a file on disk, with a fresh allowance of inflated bytes. */
    public Archive open(Source source) throws ReadFault {
        inflated = 0;
        Window window = window(0);
        try {
            window.attach(source.open());
        } catch (IOException e) {
            window.release();
            throw ReadFault.unreadable(e);
        }
        return new Archive(this, window, 0);
    }

    /** Reads a loose class file. */
    public byte[] readClass(Source source) throws ReadFault {
        try (SeekableByteChannel file = source.open()) {
            long size = file.size();
            checkClassSize(size);
            makeRoomForClass(size);
            return readAll(file, (int) size);
        } catch (IOException e) {
            throw ReadFault.unreadable(e);
        }
    }

    /** Reads the start of a file. */
    public byte[] head(Source source, int length) throws ReadFault {
        try (SeekableByteChannel file = source.open()) {
            return readAll(file, (int) Math.min(file.size(), length));
        } catch (IOException e) {
            throw ReadFault.unreadable(e);
        }
    }

    /** Reads a POM. */
    public byte[] readMetadata(Source source) throws ReadFault {
        try (SeekableByteChannel file = source.open()) {
            long size = file.size();
            checkMetadataSize(size);
            makeRoomForMetadata(size);
            return readAll(file, (int) size);
        } catch (IOException e) {
            throw ReadFault.unreadable(e);
        }
    }

    void checkClassSize(long size) throws ReadFault {
        long limit = Math.min(limits.maxClassBytes(), MAX_ARRAY);
        if (size > limit) {
            throw new ReadFault(
                    Kind.LIMIT_EXCEEDED,
                    "the class has " + size + " bytes, over the limit of " + Limits.describe(limit)
                            + " (--max-class-size)");
        }
    }

    static void checkMetadataSize(long size) throws ReadFault {
        if (size > MAX_METADATA_BYTES) {
            throw new ReadFault(
                    Kind.LIMIT_EXCEEDED,
                    "it has " + size + " bytes, over the limit of " + Limits.describe(MAX_METADATA_BYTES)
                            + " for metadata");
        }
    }

    void makeRoomForClass(long size) throws ReadFault {
        headroom.take(size * HEAP_PER_CLASS_BYTE, "the class");
    }

    void makeRoomForMetadata(long size) throws ReadFault {
        headroom.take(size * HEAP_PER_METADATA_BYTE, "it");
    }

    byte[] read(Decoder.Data data) throws ReadFault {
        byte[] target = data.size() <= content.length ? content : new byte[(int) data.size()];
        decoder.decode(data, target);
        return target;
    }

    byte[] head(Decoder.Data data, int length) throws ReadFault {
        return decoder.head(data, length);
    }

    Archive openNested(Decoder.Data data, int depth) throws ReadFault {
        if (depth > limits.maxNesting()) {
            throw new ReadFault(
                    Kind.LIMIT_EXCEEDED,
                    "the archive is nested deeper than the limit of " + limits.maxNesting() + " (--max-nesting)");
        }
        charge(data.size());
        Window window = window(depth);
        try {
            if (data.size() <= Window.CAPACITY) {
                decoder.decode(data, window.hold((int) data.size()));
            } else {
                Spool.fill(window, spoolFolder, decoder, data, throwIfCancelled);
            }
        } catch (ReadFault e) {
            window.release();
            throw e;
        }
        return new Archive(this, window, depth);
    }

    /** Counts the declared size, before any work is done. Decoding never goes beyond it. */
    void charge(long size) throws ReadFault {
        if (size > limits.maxInflatedBytes() - inflated) {
            throw new ReadFault(
                    Kind.LIMIT_EXCEEDED,
                    "its " + size + " bytes would take the file over the limit of "
                            + Limits.describe(limits.maxInflatedBytes()) + " inflated (--max-inflated-size)");
        }
        inflated += size;
    }

    private Window window(int depth) {
        while (windows.size() <= depth) {
            windows.add(new Window(throwIfCancelled));
        }
        return windows.get(depth);
    }

    private static byte[] readAll(SeekableByteChannel file, int size) throws IOException {
        byte[] bytes = new byte[size];
        Window.readFully(file, bytes, size);
        return bytes;
    }

    /** Made on first use, so that a rescan that opens nothing loads no native library for it. */
    ArchiveHasher hasher() {
        if (hasher == null) {
            hasher = new ArchiveHasher();
        }
        return hasher;
    }

    @Override
    public void close() {
        windows.forEach(Window::release);
        decoder.close();
    }
}
