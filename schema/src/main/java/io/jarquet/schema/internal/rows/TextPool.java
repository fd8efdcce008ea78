package io.jarquet.schema.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The distinct byte strings of one buffer's rows, each with a small id. All text columns share it, so a pool string is
 * hashed once for each class, however many rows and tables name it.
 */
public final class TextPool {
    /** The id that stands for no text. */
    public static final int NONE = -1;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long MIX = 0x9E3779B97F4A7C15L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final int INITIAL_SLOTS = 256;

    /** Random, so that no class can be made to fill one probe chain. Ids do not depend on it. */
    private final long seed = ThreadLocalRandom.current().nextLong();

    /** Open addressing. A used slot is a string's hash in the high half, and its id plus one in the low half. */
    private long[] slots = new long[INITIAL_SLOTS];

    private byte[] bytes = new byte[0];
    private int[] offsets = new int[1];
    private int size;
    private long[] hashes = new long[0];
    private long hashedBytes;

    TextPool() {}

    /** Returns the id of the given bytes, which are copied if they are new. */
    public int intern(byte[] source, int offset, int length) {
        return intern(source, offset, length, (int) hash(source, offset, length));
    }

    /**
     * Interns those of {@code count} strings in {@code source} that are ASCII, and gives the others the id {@link
     * #NONE}. Each string is read once to test and hash it, and the processor can wait for many slots at a time.
     */
    public void internAscii(byte[] source, int[] starts, int[] lengths, int count, int[] ids) {
        if (hashes.length < count) {
            hashes = new long[Column.grown(count)];
        }
        for (int i = 0; i < count; i++) {
            hashes[i] = hash(source, starts[i], lengths[i]);
        }
        prefetch(count, ids);
        for (int i = 0; i < count; i++) {
            ids[i] = hashes[i] >>> 32 == 0 ? intern(source, starts[i], lengths[i], (int) hashes[i]) : NONE;
        }
    }

    /**
     * Brings the first slot of each of the {@link #hashes} into the cache, and then the string that it names. Java has
     * no prefetch, so it copies them.
     */
    private void prefetch(int count, int[] scratch) {
        for (int i = 0; i < count; i++) {
            scratch[i] = (int) slots[(int) hashes[i] & (slots.length - 1)];
        }
        for (int i = 0; i < count && bytes.length > 0; i++) {
            scratch[i] = bytes[Math.min(offsets[Math.max(scratch[i] - 1, 0)], bytes.length - 1)];
        }
    }

    private int intern(byte[] source, int offset, int length, int hash) {
        hashedBytes += length;
        int mask = slots.length - 1;
        int index = hash & mask;
        for (long slot; (slot = slots[index]) != 0; index = (index + 1) & mask) {
            int id = (int) slot - 1;
            if ((int) (slot >>> 32) == hash
                    && Arrays.equals(bytes, offsets[id], offsets[id + 1], source, offset, offset + length)) {
                return id;
            }
        }
        int id = add(source, offset, length);
        slots[index] = (long) hash << 32 | (id + 1L);
        if (size * 2 > slots.length) {
            rehash();
        }
        return id;
    }

    public int intern(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        return intern(encoded, 0, encoded.length);
    }

    /** Makes room for this many more bytes at once. Growing step by step would hold a huge array twice. */
    public void reserve(int more) {
        if (more > bytes.length - offsets[size]) {
            bytes = Arrays.copyOf(bytes, Math.addExact(offsets[size], more));
        }
    }

    /** Returns the length of all that was ever interned, repeats too: the work that this pool has done. */
    public long hashedBytes() {
        return hashedBytes;
    }

    /** Returns the number of strings. Ids run from 0 to one less. */
    public int size() {
        return size;
    }

    /** Returns the array that holds every string, which the next {@link #intern} may replace. */
    public byte[] bytes() {
        return bytes;
    }

    public int offset(int id) {
        return offsets[id];
    }

    public int length(int id) {
        return offsets[id + 1] - offsets[id];
    }

    public String string(int id) {
        return new String(bytes, offset(id), length(id), UTF_8);
    }

    /** Returns a number made of a string's first eight bytes. Two that differ are in the order of their strings. */
    public long prefix(int id) {
        int missingBits = Byte.SIZE * Math.max(0, Long.BYTES - length(id));
        long word = Long.reverseBytes(wordAt(bytes, offsets[id]));
        return (missingBits == Long.SIZE ? 0 : word >>> missingBits << missingBits) ^ Long.MIN_VALUE;
    }

    /** Orders two strings by their unsigned bytes. */
    public int compare(int left, int right) {
        return Arrays.compareUnsigned(
                bytes, offsets[left], offsets[left + 1], bytes, offsets[right], offsets[right + 1]);
    }

    /** Returns about how much memory the strings take. Unlike a whole buffer's measure, it costs nothing. */
    public long usedBytes() {
        return offsets[size] + (long) size * (Integer.BYTES + 2 * Long.BYTES);
    }

    /** Forgets every string, and gives back memory that was far more than they needed. */
    void clear() {
        if (bytes.length > 4L * offsets[size] + 4096) {
            bytes = new byte[0];
        }
        if (slots.length > 16L * size + INITIAL_SLOTS) {
            slots = new long[INITIAL_SLOTS];
        } else {
            Arrays.fill(slots, 0);
        }
        size = 0;
    }

    private int add(byte[] source, int offset, int length) {
        int start = offsets[size];
        int end = Math.addExact(start, length);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, Column.grown(bytes.length)));
        }
        if (size + 1 == offsets.length) {
            offsets = Arrays.copyOf(offsets, Column.grown(size));
        }
        System.arraycopy(source, offset, bytes, start, length);
        offsets[size + 1] = end;
        return size++;
    }

    private void rehash() {
        long[] larger = new long[slots.length * 2];
        int mask = larger.length - 1;
        for (long slot : slots) {
            if (slot != 0) {
                int index = (int) (slot >>> 32) & mask;
                while (larger[index] != 0) {
                    index = (index + 1) & mask;
                }
                larger[index] = slot;
            }
        }
        slots = larger;
    }

    /** Returns the hash in the low half. The high half is 0 if the string is ASCII. */
    private long hash(byte[] source, int offset, int length) {
        long hash = seed + length;
        long allBits = 0;
        int at = offset;
        int left = length;
        for (; left >= Long.BYTES; at += Long.BYTES, left -= Long.BYTES) {
            long word = (long) LONGS.get(source, at);
            allBits |= word;
            hash = mix(hash ^ word);
        }
        long tail = wordAt(source, at) & ((1L << (left * Byte.SIZE)) - 1);
        return (long) Long.bitCount((allBits | tail) & HIGH_BITS) << 32 | (mix(mix(hash) ^ tail) & 0xFFFFFFFFL);
    }

    /** Reads eight bytes, or as many as the array has left. */
    private static long wordAt(byte[] source, int at) {
        if (source.length - at >= Long.BYTES) {
            return (long) LONGS.get(source, at);
        }
        long word = 0;
        for (int i = source.length - 1; i >= at; i--) {
            word = word << Byte.SIZE | (source[i] & 0xFF);
        }
        return word;
    }

    private static long mix(long value) {
        return Math.multiplyHigh(value, MIX) ^ (value * MIX);
    }
}
