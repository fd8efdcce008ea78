package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.TextPool;
import java.util.Arrays;

/**
 * Builds UTF-8 text that a class file does not hold as such. Two bytes of a frame can name 64 KiB, so all the texts
 * between two calls of {@link #renew} share one allowance.
 */
final class TextBuilder {
    static final int LIMIT = 32 << 20;

    private static final int USUAL_CAPACITY = 1 << 18;

    /** Three bytes of a frame stand for a class's name, so a class of nothing but frames may name 380 bytes with each. */
    private static final int TEXT_PER_CLASS_BYTE = 128;

    private byte[] bytes = new byte[256];
    private int length;
    private int limit = LIMIT;
    private int allowance = LIMIT;
    private int sourceOffset;

    /** Returns the allowance of a class of this size. */
    static int limitOf(int classBytes) {
        return (int) Math.min(LIMIT, USUAL_CAPACITY + (long) TEXT_PER_CLASS_BYTE * classBytes);
    }

    static DecodeException pastLimit(int offset, int limit) {
        String amount = limit == LIMIT ? (LIMIT >> 20) + " MiB" : limit + " bytes";
        return DecodeException.pastLimit(
                offset, "the class needs more than " + amount + " of text that it does not store as such");
    }

    /** Starts a new allowance, and gives back the memory of a huge text. */
    void renew(int newLimit) {
        limit = newLimit;
        allowance = newLimit;
        if (bytes.length > USUAL_CAPACITY) {
            bytes = new byte[USUAL_CAPACITY];
        }
    }

    int allowance() {
        return allowance;
    }

    /** Goes back to an earlier {@link #allowance}, before the same texts are built again. */
    void restore(int earlierAllowance) {
        allowance = earlierAllowance;
    }

    /** Starts an empty text, which stands for the bytes at {@code offset} of the class file. */
    void start(int offset) {
        sourceOffset = offset;
        length = 0;
    }

    int length() {
        return length;
    }

    void append(int oneByte) {
        reserve(1);
        bytes[length++] = (byte) oneByte;
    }

    void append(byte[] source) {
        append(source, 0, source.length);
    }

    void append(byte[] source, int offset, int count) {
        reserve(count);
        System.arraycopy(source, offset, bytes, length, count);
        length += count;
    }

    void appendDecimal(int unsigned) {
        if (unsigned >= 10) {
            appendDecimal(unsigned / 10);
        }
        append('0' + unsigned % 10);
    }

    int intern(TextPool texts) {
        return texts.intern(bytes, 0, length);
    }

    private void reserve(int count) {
        if (count > allowance) {
            throw pastLimit(sourceOffset, limit);
        }
        allowance -= count;
        if (count > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.min(limit, 2 * (length + count)));
        }
    }
}
