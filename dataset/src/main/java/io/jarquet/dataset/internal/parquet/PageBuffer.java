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

/**
 * The bytes of the page that is being made, in Parquet's encodings, and their compression. They are a plain array: a
 * {@link ByteBuffer} is as fast once compiled, but a short scan spends longer compiling its loops than running them.
 */
final class PageBuffer implements AutoCloseable {
    static final int ZSTD_LEVEL = 1;

    /** Short matches cost more time to find than they save in bytes. */
    private static final int ZSTD_MIN_MATCH = 7;

    private static final int INITIAL_BYTES = 1 << 16;
    private static final int KEPT_BYTES = 1 << 23;

    /** Room for the varints and widths that start a run or a block. */
    private static final int HEADER_BYTES = 32;

    private final ZstdCompressCtx zstd =
            new ZstdCompressCtx().setLevel(ZSTD_LEVEL).setMinMatch(ZSTD_MIN_MATCH);
    private byte[] bytes = new byte[INITIAL_BYTES];
    private int size;
    private byte[] compressed = new byte[0];

    int size() {
        return size;
    }

    /** Makes room for this many more bytes at once. The methods that write do so as they need it. */
    void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.addExact(size, Math.max(more, size / 2)));
        }
    }

    void putInts(int[] values, int from, int count) {
        next(count * Integer.BYTES).asIntBuffer().put(values, from, count);
    }

    void putLongs(long[] values, int from, int count) {
        next(count * Long.BYTES).asLongBuffer().put(values, from, count);
    }

    /** Writes a byte string after its length. */
    void putString(byte[] source, int offset, int length) {
        reserve(Integer.BYTES + length);
        setInt(size, length);
        System.arraycopy(source, offset, bytes, size + Integer.BYTES, length);
        size += Integer.BYTES + length;
    }

    /** Writes values that are 0 or 1 as one bit each, and returns how many are 1. */
    int putBits(int[] values, int from, int count) {
        reserve(count / Byte.SIZE + 1);
        int ones = 0;
        for (int i = 0; i < count; i += Byte.SIZE) {
            int bits = 0;
            for (int bit = Math.min(Byte.SIZE, count - i) - 1; bit >= 0; bit--) {
                bits = bits << 1 | values[from + i + bit];
            }
            bytes[size++] = (byte) bits;
            ones += Integer.bitCount(bits);
        }
        return ones;
    }

    /** Writes definition levels. At one bit each, a bit-packed run of them is the column's own bitmap. */
    void putDefinitionLevels(Column column, int start, int rows, int present) {
        int lengthAt = size;
        reserve(rows / Byte.SIZE + HEADER_BYTES);
        size += Integer.BYTES;
        if (present == 0 || present == rows) {
            putRun(rows, present == 0 ? 0 : 1, 1);
        } else {
            int groups = putPackedHeader(rows);
            int end = size + groups;
            int words = (rows + Long.SIZE - 1) / Long.SIZE;
            putLongs(column.presenceWords(start / Long.SIZE, words), 0, words);
            size = end;
        }
        setInt(lengthAt, size - lengthAt - Integer.BYTES);
    }

    /** Starts a page's dictionary indexes, and returns the bytes that each takes. */
    int putIndexWidth(int dictionarySize) {
        // Whole bytes cost no shifting, and zstd finds the repeats that tighter packing would hide.
        int width = dictionarySize <= 1 << 8 ? 1 : dictionarySize <= 1 << 16 ? 2 : dictionarySize <= 1 << 24 ? 3 : 4;
        reserve(1);
        bytes[size++] = (byte) (width * Byte.SIZE);
        return width;
    }

    /** Writes a run of one repeated value that takes {@code width} bytes. */
    void putRun(int length, int value, int width) {
        reserve(HEADER_BYTES);
        putVarint(length << 1);
        setInt(size, value);
        size += width;
    }

    /** Writes {@code count} values as one bit-packed run. */
    void putPacked(int[] values, int count, int width) {
        reserve(HEADER_BYTES);
        putPadded(values, count, 0, putPackedHeader(count) * Byte.SIZE, width);
    }

    /**
     * Writes values as DELTA_BINARY_PACKED. The page is one block of one miniblock, in whole bytes, so
     * that equal runs of differences are equal bytes wherever they stand.
     *
     * @param deltas has room for {@code count} values
     */
    void putDeltas(int[] values, int from, int count, int[] deltas) {
        int blockSize = (Math.max(1, count) + 127) & -128;
        reserve(HEADER_BYTES);
        putVarint(blockSize);
        putVarint(1);
        putVarint(count);
        putZigzag(count == 0 ? 0 : values[from]);
        if (count <= 1) {
            return;
        }
        subtractNeighbours(values, from, count - 1, deltas);
        Range range = Range.of(deltas, 0, count - 1);
        int least = (int) range.least();
        int width = Integer.BYTES - Integer.numberOfLeadingZeros(((int) range.greatest() - least) | 1) / Byte.SIZE;
        putZigzag(least);
        bytes[size++] = (byte) (width * Byte.SIZE);
        putPadded(deltas, count - 1, least, blockSize, width);
    }

    /** Returns the page compressed, and empties the buffer. */
    BytesInput compress() {
        int bound = Math.toIntExact(Zstd.compressBound(size));
        if (compressed.length < bound) {
            compressed = new byte[bound];
        }
        int length = zstd.compressByteArray(compressed, 0, compressed.length, bytes, 0, size);
        size = 0;
        if (bytes.length > KEPT_BYTES) {
            bytes = new byte[INITIAL_BYTES];
        }
        BytesInput page = BytesInput.from(Arrays.copyOf(compressed, length));
        if (compressed.length > KEPT_BYTES) {
            compressed = new byte[0];
        }
        return page;
    }

    /** Returns the page as a dictionary of this many entries, and empties the buffer. */
    DictionaryPage toDictionary(int entries) {
        int uncompressedBytes = size;
        return new DictionaryPage(compress(), uncompressedBytes, entries, Encoding.PLAIN);
    }

    @Override
    public void close() {
        zstd.close();
    }

    private static void subtractNeighbours(int[] values, int from, int count, int[] deltas) {
        for (int i = 0; i < count; i++) {
            deltas[i] = values[from + i + 1] - values[from + i];
        }
    }

    /** Writes how far each value is above {@code base}, and then zeros up to {@code padded} values. */
    private void putPadded(int[] values, int count, int base, int padded, int width) {
        reserve(padded * width + Integer.BYTES);
        switch (width) {
            case 1 -> pack1(values, count, base, bytes, size);
            case 2 -> pack2(values, count, base, bytes, size);
            default -> packWide(values, count, base, width);
        }
        Arrays.fill(bytes, size + count * width, size + padded * width, (byte) 0);
        size += padded * width;
    }

    private static void pack1(int[] values, int count, int base, byte[] out, int at) {
        for (int i = 0; i < count; i++) {
            out[at + i] = (byte) (values[i] - base);
        }
    }

    private static void pack2(int[] values, int count, int base, byte[] out, int at) {
        for (int i = 0; i < count; i++) {
            int value = values[i] - base;
            out[at + 2 * i] = (byte) value;
            out[at + 2 * i + 1] = (byte) (value >>> 8);
        }
    }

    private void packWide(int[] values, int count, int base, int width) {
        for (int i = 0; i < count; i++) {
            setInt(size + width * i, values[i] - base);
        }
    }

    /** Returns the next bytes of the page, for the caller to fill. */
    private ByteBuffer next(int length) {
        reserve(length);
        size += length;
        return ByteBuffer.wrap(bytes, size - length, length).order(ByteOrder.LITTLE_ENDIAN);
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
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    private void setInt(int at, int value) {
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >>> 8);
        bytes[at + 2] = (byte) (value >>> 16);
        bytes[at + 3] = (byte) (value >>> 24);
    }
}
