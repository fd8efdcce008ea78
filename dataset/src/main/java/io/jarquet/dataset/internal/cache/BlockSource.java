package io.jarquet.dataset.internal.cache;

import static io.jarquet.dataset.internal.manifest.BlockChecksums.BLOCK_BYTES;

import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32C;

/** Reads blocks of a remote dataset's files for any number of threads, and checks them. */
final class BlockSource {
    /** Enough for a request's latency not to matter, and little enough for several at once in a small heap. */
    static final int BLOCKS_AT_ONCE = 16;

    private final Storage remote;
    private final Set<CheckedFile> lost = ConcurrentHashMap.newKeySet();
    private final AtomicLong fetchedBytes = new AtomicLong();

    BlockSource(Storage remote) {
        this.remote = remote;
    }

    Storage storage() {
        return remote;
    }

    long fetchedBytes() {
        return fetchedBytes.get();
    }

    boolean isLost(CheckedFile file) {
        return lost.contains(file);
    }

    /** Returns the blocks from {@code first} up to {@code end}, checked if the manifest has their checksums. */
    byte[] read(CheckedFile file, int first, int end) {
        long start = (long) first * BLOCK_BYTES;
        byte[] content = new byte[(int) (Math.min(file.bytes(), (long) end * BLOCK_BYTES) - start)];
        try {
            remote.readRange(file.path(), file.bytes(), start, content);
        } catch (NoSuchFileException | EOFException e) {
            throw lose(file, e);
        } catch (IOException e) {
            throw new JarquetException(
                    "%s: cannot fetch %s (%s)".formatted(remote.name(), file.path(), StorageFailure.reason(e)), e);
        }
        fetchedBytes.addAndGet(content.length);
        String blocks = file.blockCrc32c();
        if (blocks != null && !BlockChecksums.match(blocks, first, content)) {
            throw lose(file, new IOException(CheckedFile.OTHER_CHECKSUM));
        }
        return content;
    }

    /** Throws unless this is the checksum of the whole file. */
    void check(CheckedFile file, CRC32C whole) {
        if (!DataFile.toHex(whole).equals(file.crc32c())) {
            throw lose(file, new IOException(CheckedFile.OTHER_CHECKSUM));
        }
    }

    /** Notes that a file is gone or damaged, and returns the complaint. */
    private JarquetException lose(CheckedFile file, IOException cause) {
        lost.add(file);
        return StorageFailure.reading(remote, file.path(), cause);
    }
}
