package io.jarquet.dataset.internal.manifest;

import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** The CRC-32C of a whole file, and of each of its blocks, so that a reader who fetches only a part can check that. */
public final class BlockChecksums implements Checksum {
    /** A little less than a usual row group. The checksums then take 32 KB of a manifest for each GB of files. */
    public static final int BLOCK_BYTES = 256 << 10;

    private static final int DIGITS = 8;

    private final CRC32C whole = new CRC32C();
    private final CRC32C block = new CRC32C();
    private final StringBuilder finished = new StringBuilder();
    private int filled;

    /** Returns how many blocks so many bytes take. */
    public static int count(long bytes) {
        return Math.toIntExact((bytes + BLOCK_BYTES - 1) / BLOCK_BYTES);
    }

    /** Returns whether {@code blocks} has a checksum for each block of a file of this size. */
    public static boolean cover(@Nullable String blocks, long bytes) {
        return blocks != null && blocks.length() == (long) DIGITS * count(bytes);
    }

    /** Returns whether the blocks from {@code first} on, which are all of {@code content}, have these checksums. */
    public static boolean match(String blocks, int first, byte[] content) {
        var found = new BlockChecksums();
        found.update(content);
        return blocks.startsWith(found.all(), first * DIGITS);
    }

    /** Returns each block's checksum in hex, one after another, or null if the whole file's checksum says the same. */
    public @Nullable String blocks() {
        String all = all();
        return all.length() > DIGITS ? all : null;
    }

    private String all() {
        return finished + (filled == 0 ? "" : DataFile.toHex(block));
    }

    @Override
    public void update(int value) {
        update(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        whole.update(bytes, offset, length);
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, BLOCK_BYTES - filled);
            block.update(bytes, offset + done, count);
            done += count;
            filled += count;
            if (filled == BLOCK_BYTES) {
                finished.append(DataFile.toHex(block));
                block.reset();
                filled = 0;
            }
        }
    }

    @Override
    public long getValue() {
        return whole.getValue();
    }

    @Override
    public void reset() {
        whole.reset();
        block.reset();
        finished.setLength(0);
        filled = 0;
    }
}
