package io.jarquet.extract.internal.classfile;

import java.util.Arrays;

/** The slots that the current class's descriptors take (JVMS 4.3). Each method descriptor is read once. */
final class Descriptors {
    private static final int MAX_ARGUMENT_SLOTS = 255;
    private static final int UNREAD = 0;
    private static final int MALFORMED = -1;
    private static final int HEADER = 3;

    private final ConstantPool pool;

    /** By the index of a Utf8, where its shape starts. */
    private final int[] starts = new int[ConstantPool.MAX_COUNT];

    /** A shape is the result's slots, the number of arguments, their slots in all, and then the slots of each. */
    private byte[] shapes = new byte[1 << 12];

    private int size;

    Descriptors(ConstantPool pool) {
        this.pool = pool;
    }

    void beginClass() {
        Arrays.fill(starts, 0, pool.count(), UNREAD);
        size = 1;
    }

    int fieldSlots(int utf8) {
        return pool.first(utf8) == 1 ? slotsOf(pool.bytes()[pool.offset(utf8) + 2]) : 1;
    }

    /** Returns the shape of a method descriptor, for the other methods to read. */
    int shape(int utf8) {
        if (starts[utf8] == UNREAD) {
            starts[utf8] = read(pool.bytes(), pool.offset(utf8) + 2, pool.offset(utf8) + 2 + pool.first(utf8));
        }
        if (starts[utf8] == MALFORMED) {
            throw FlowException.unverifiable("a method descriptor is malformed");
        }
        return starts[utf8];
    }

    int resultSlots(int shape) {
        return shapes[shape];
    }

    int argumentCount(int shape) {
        return shapes[shape + 1] & 0xFF;
    }

    int argumentSlots(int shape) {
        return shapes[shape + 2] & 0xFF;
    }

    int slots(int shape, int argument) {
        return shapes[shape + HEADER + argument];
    }

    private int read(byte[] text, int start, int end) {
        if (start == end || text[start] != '(') {
            return MALFORMED;
        }
        if (shapes.length - size <= HEADER + MAX_ARGUMENT_SLOTS) {
            shapes = Arrays.copyOf(shapes, 2 * size + 2 * MAX_ARGUMENT_SLOTS);
        }
        int count = 0;
        int slots = 0;
        int at = start + 1;
        for (; at < end && text[at] != ')' && slots <= MAX_ARGUMENT_SLOTS; at = afterType(text, at, end)) {
            shapes[size + HEADER + count++] = (byte) slotsOf(text[at]);
            slots += slotsOf(text[at]);
        }
        if (at + 1 >= end || slots > MAX_ARGUMENT_SLOTS) {
            return MALFORMED;
        }
        int shape = size;
        shapes[shape] = (byte) (text[at + 1] == 'V' ? 0 : slotsOf(text[at + 1]));
        shapes[shape + 1] = (byte) count;
        shapes[shape + 2] = (byte) slots;
        size += HEADER + count;
        return shape;
    }

    private static int afterType(byte[] text, int start, int end) {
        int at = start;
        while (at < end && text[at] == '[') {
            at++;
        }
        if (at < end && text[at] == 'L') {
            while (at < end && text[at] != ';') {
                at++;
            }
        }
        return at + 1;
    }

    private static int slotsOf(byte type) {
        return type == 'J' || type == 'D' ? 2 : 1;
    }
}
