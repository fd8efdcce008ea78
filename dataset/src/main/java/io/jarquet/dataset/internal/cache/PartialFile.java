package io.jarquet.dataset.internal.cache;

import static io.jarquet.dataset.internal.manifest.BlockChecksums.BLOCK_BYTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.parquet.Layout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * A Parquet file of its full size that has its footer, and zeros for the row groups that have not been fetched. A reader
 * plans on it as on the whole file, and fails if it comes to such a row group: a zero is Thrift's end of a struct, so it
 * is a page header that lacks its required fields.
 *
 * <p>That makes the first byte of a column chunk the record of whether the chunk is there. It is written after the rest
 * is on the disk, so neither a reader in another process nor one after a power cut can see half of a chunk.
 */
final class PartialFile {
    private final CheckedFile file;
    private final Path path;
    private final List<Layout.Group> groups;
    private final BitSet absent = new BitSet();

    /** Opens a file that {@link #start} has made. */
    PartialFile(CheckedFile file, Path path) throws IOException {
        this.file = file;
        this.path = path;
        if (!hasParts(file)) {
            groups = List.of();
            return;
        }
        try (FileChannel channel = FileChannel.open(path)) {
            groups = Layout.of(channel).groups();
        }
        absent.set(0, groups.size());
        lookAgain((BitSet) absent.clone());
    }

    /** Returns whether a part of the file can be checked, and so fetched, without the rest. */
    static boolean hasParts(CheckedFile file) {
        return BlockChecksums.cover(file.blockCrc32c(), file.bytes());
    }

    /** Makes a file with the least that a reader needs, and returns how many bytes that is. */
    static long start(BlockSource source, CheckedFile file, Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, CREATE_NEW, READ, WRITE, SPARSE)) {
            long from = hasParts(file) ? fetchTail(source, file, channel) : fetchWhole(source, file, channel);
            channel.force(true);
            return file.bytes() - from;
        }
    }

    private static long fetchWhole(BlockSource source, CheckedFile file, FileChannel channel) throws IOException {
        CRC32C whole = new CRC32C();
        for (int block = 0; block < BlockChecksums.count(file.bytes()); block += BlockSource.BLOCKS_AT_ONCE) {
            byte[] content = source.read(file, block, block + BlockSource.BLOCKS_AT_ONCE);
            whole.update(content);
            write(channel, ByteBuffer.wrap(content), (long) block * BLOCK_BYTES);
        }
        source.check(file, whole);
        return 0;
    }

    private static long fetchTail(BlockSource source, CheckedFile file, FileChannel channel) throws IOException {
        long from = extend(source, file, channel, file.bytes(), file.bytes() - Layout.LAST_BYTES);
        from = extend(source, file, channel, from, Layout.footerStart(channel));
        Layout layout = Layout.of(channel);
        from = extend(source, file, channel, from, layout.tail());
        for (Layout.Group group : layout.groups()) {
            if (group.start() < from && group.end() > from) {
                // The last block before the tail begins within this row group, which must be all there or all zeros.
                write(channel, ByteBuffer.allocate((int) (group.end() - from)), from);
            }
        }
        return from;
    }

    /** Fetches backwards from {@code from} to the block that has {@code wanted}, and returns where that starts. */
    private static long extend(BlockSource source, CheckedFile file, FileChannel channel, long from, long wanted)
            throws IOException {
        int first = (int) (Math.max(0, wanted) / BLOCK_BYTES);
        int end = BlockChecksums.count(from);
        for (int block = first; block < end; block += BlockSource.BLOCKS_AT_ONCE) {
            byte[] content = source.read(file, block, Math.min(end, block + BlockSource.BLOCKS_AT_ONCE));
            write(channel, ByteBuffer.wrap(content), (long) block * BLOCK_BYTES);
        }
        return Math.min(from, (long) first * BLOCK_BYTES);
    }

    CheckedFile file() {
        return file;
    }

    /** Returns the row groups that were not there when this process last looked. */
    synchronized BitSet absent() {
        return (BitSet) absent.clone();
    }

    long bytesOf(BitSet rowGroups) {
        return rowGroups.stream()
                .mapToLong(i -> groups.get(i).end() - groups.get(i).start())
                .sum();
    }

    /** Notes which of these row groups are there, since another process may have fetched them. */
    void lookAgain(BitSet rowGroups) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            for (int i : rowGroups.stream().toArray()) {
                if (isThere(channel, groups.get(i))) {
                    markPresent(i, i + 1);
                }
            }
        }
    }

    private static boolean isThere(FileChannel channel, Layout.Group group) throws IOException {
        for (long chunk : group.chunks()) {
            ByteBuffer first = ByteBuffer.allocate(1);
            if (channel.read(first, chunk) < 1 || first.get(0) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Fetches the row groups from {@code first} up to {@code end}. Other threads may fetch others meanwhile. */
    void fetch(BlockSource source, int first, int end) throws IOException {
        List<Long> chunks = groups.subList(first, end).stream()
                .flatMap(group -> group.chunks().stream())
                .toList();
        long stop = groups.get(end - 1).end();
        int endBlock = BlockChecksums.count(stop);
        Map<Long, Byte> heldBack = new HashMap<>();
        try (FileChannel channel = FileChannel.open(path, WRITE)) {
            long position = chunks.get(0);
            while (position < stop) {
                int block = (int) (position / BLOCK_BYTES);
                long offset = (long) block * BLOCK_BYTES;
                byte[] content = source.read(file, block, Math.min(endBlock, block + BlockSource.BLOCKS_AT_ONCE));
                long limit = Math.min(stop, offset + content.length);
                while (position < limit) {
                    long nextChunk = heldBack.size() < chunks.size() ? chunks.get(heldBack.size()) : stop;
                    if (position == nextChunk) {
                        heldBack.put(position, content[(int) (position - offset)]);
                        position++;
                    } else {
                        int length = (int) (Math.min(limit, nextChunk) - position);
                        write(channel, ByteBuffer.wrap(content, (int) (position - offset), length), position);
                        position += length;
                    }
                }
            }
            channel.force(false);
            for (Map.Entry<Long, Byte> start : heldBack.entrySet()) {
                write(channel, ByteBuffer.wrap(new byte[] {start.getValue()}), start.getKey());
            }
        }
        markPresent(first, end);
    }

    private synchronized void markPresent(int first, int end) {
        absent.clear(first, end);
    }

    private static void write(FileChannel channel, ByteBuffer bytes, long position) throws IOException {
        for (long at = position; bytes.hasRemaining(); ) {
            at += channel.write(bytes, at);
        }
    }
}
