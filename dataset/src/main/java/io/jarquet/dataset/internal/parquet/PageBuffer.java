package io.jarquet.dataset.internal.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import io.jarquet.schema.internal.rows.Column;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;

/** The bytes of the page that is being made, in Parquet's encodings, and their compression. */
final class PageBuffer implements AutoCloseable {
    static final int ZSTD_LEVEL = 1;

    /** Short matches cost more time to find than they save in bytes. */
    private static final int ZSTD_MIN_MATCH = 7;

    private static final int INITIAL_BYTES = 1 << 16;
    private static final int KEPT_BYTES = 1 << 23;

    private final ZstdCompressCtx zstd =
            new ZstdCompressCtx().setLevel(ZSTD_LEVEL).setMinMatch(ZSTD_MIN_MATCH);
    private ByteBuffer bytes = allocate(INITIAL_BYTES);
    private byte[] compressed = new byte[0];

    int size() {
        return bytes.position();
    }

    /** Returns the little-endian buffer, with room for this many more bytes. */
    ByteBuffer reserve(int more) {
        if (bytes.remaining() < more) {
            bytes = allocate(Math.addExact(size(), Math.max(more, size() / 2))).put(bytes.flip());
        }
        return bytes;
    }

    /** Returns how many of the rows from {@code start}, a multiple of 64, are not NULL. */
    static int countPresent(Column column, int start, int rows) {
        if (!column.isOptional()) {
            return rows;
        }
        int present = 0;
        for (int row = 0; row < rows; row += Long.SIZE) {
            present += Long.bitCount(column.presenceWord((start + row) >>> 6));
        }
        return present;
    }

    /** Writes definition levels. At one bit each, a bit-packed run of them is the column's own bitmap. */
    void putDefinitionLevels(Column column, int start, int rows, int present) {
        int lengthAt = size();
        reserve(rows / 8 + 32).putInt(0);
        if (present == 0 || present == rows) {
            putRun(rows, present == 0 ? 0 : 1, 1);
        } else {
            int groups = putPackedHeader(rows);
            int end = size() + groups;
            for (int row = 0; row < rows; row += Long.SIZE) {
                bytes.putLong(column.presenceWord((start + row) >>> 6));
            }
            bytes.position(end);
        }
        bytes.putInt(lengthAt, size() - lengthAt - Integer.BYTES);
    }

    /** Starts a page's dictionary indexes, and returns the bytes that each takes. */
    int putIndexWidth(int dictionarySize) {
        // Whole bytes cost no shifting, and zstd finds the repeats that tighter packing would hide.
        int width = dictionarySize <= 1 << 8 ? 1 : dictionarySize <= 1 << 16 ? 2 : dictionarySize <= 1 << 24 ? 3 : 4;
        reserve(1).put((byte) (width * Byte.SIZE));
        return width;
    }

    /** Writes a run of one repeated value that takes {@code width} bytes. */
    void putRun(int length, int value, int width) {
        reserve(16);
        putVarint(length << 1);
        bytes.putInt(value).position(size() - Integer.BYTES + width);
    }

    /** Writes {@code count} values as one bit-packed run. The array must have room to pad them to eight. */
    void putPacked(int[] values, int count, int width) {
        reserve(16);
        putPadded(values, count, putPackedHeader(count) * 8, width);
    }

    /**
     * Writes values as DELTA_BINARY_PACKED. The page is one block of one miniblock, in whole bytes, so
     * that equal runs of differences are equal bytes wherever they stand.
     *
     * @param deltas has room for {@code count} values, rounded up to 128
     */
    void putDeltas(int[] values, int from, int count, int[] deltas) {
        int blockSize = (Math.max(1, count) + 127) & -128;
        reserve(32);
        putVarint(blockSize);
        putVarint(1);
        putVarint(count);
        putZigzag(count == 0 ? 0 : values[from]);
        if (count <= 1) {
            return;
        }
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count - 1; i++) {
            deltas[i] = values[from + i + 1] - values[from + i];
            least = Math.min(least, deltas[i]);
        }
        int bits = 1;
        for (int i = 0; i < count - 1; i++) {
            deltas[i] -= least;
            bits |= deltas[i];
        }
        int width = Integer.BYTES - Integer.numberOfLeadingZeros(bits) / Byte.SIZE;
        putZigzag(least);
        bytes.put((byte) (width * Byte.SIZE));
        putPadded(deltas, count - 1, blockSize, width);
    }

    private void putPadded(int[] values, int count, int padded, int width) {
        reserve(padded * width + Integer.BYTES);
        Arrays.fill(values, count, padded, 0);
        byte[] out = bytes.array();
        int at = size();
        switch (width) {
            case 1 -> pack1(values, padded, out, at);
            case 2 -> pack2(values, padded, out, at);
            default -> packWide(values, padded, width, at);
        }
        bytes.position(at + padded * width);
    }

    /** Returns the page compressed, and empties the buffer. */
    BytesInput compress() {
        int bound = Math.toIntExact(Zstd.compressBound(size()));
        if (compressed.length < bound) {
            compressed = new byte[bound];
        }
        int length = zstd.compressByteArray(compressed, 0, compressed.length, bytes.array(), 0, size());
        bytes = bytes.capacity() > KEPT_BYTES ? allocate(INITIAL_BYTES) : bytes.clear();
        BytesInput page = BytesInput.from(Arrays.copyOf(compressed, length));
        if (compressed.length > KEPT_BYTES) {
            compressed = new byte[0];
        }
        return page;
    }

    /** Returns the page as a dictionary of this many entries, and empties the buffer. */
    DictionaryPage toDictionary(int entries) {
        int uncompressedBytes = size();
        return new DictionaryPage(compress(), uncompressedBytes, entries, Encoding.PLAIN);
    }

    @Override
    public void close() {
        zstd.close();
    }

    private static void pack1(int[] values, int count, byte[] out, int at) {
        for (int i = 0; i < count; i++) {
            out[at + i] = (byte) values[i];
        }
    }

    private static void pack2(int[] values, int count, byte[] out, int at) {
        for (int i = 0; i < count; i++) {
            out[at + 2 * i] = (byte) values[i];
            out[at + 2 * i + 1] = (byte) (values[i] >>> 8);
        }
    }

    private void packWide(int[] values, int count, int width, int at) {
        for (int i = 0; i < count; i++) {
            bytes.putInt(at + width * i, values[i]);
        }
    }

    /** Writes the header of a bit-packed run, and returns its number of groups of eight values. */
    private int putPackedHeader(int count) {
        int groups = (count + 7) >>> 3;
        putVarint(groups << 1 | 1);
        return groups;
    }

    private void putZigzag(int value) {
        putVarint(value << 1 ^ value >> 31);
    }

    private void putVarint(int value) {
        int rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes.put((byte) (rest | 0x80));
        }
        bytes.put((byte) rest);
    }

    private static ByteBuffer allocate(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }
}
