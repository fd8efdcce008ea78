package io.jarquet.extract.internal.classfile;

/** What a slot of a frame holds, as an int: a kind in the high half, and a number in the low half. */
final class Value {
    /** The number is the instruction that made the value, so such a value is just that instruction's index. */
    static final int MADE = 0;

    /** The number is the first instruction of the handler. */
    static final int CAUGHT = 1 << 16;

    /** The number is the position among the method's parameters. */
    static final int PARAMETER = 2 << 16;

    /** The number is the first instruction of the subroutine, whichever {@code jsr} called it. */
    static final int RETURN_ADDRESS = 3 << 16;

    static final int THIS = 4 << 16;

    /** Has different origins on different paths. */
    static final int MERGED = 5 << 16;

    /** Has no value on some path. The verifier forbids reading it, so a loop's own variables cost no second round. */
    static final int UNSET = 6 << 16;

    private Value() {}

    static int kind(int value) {
        return value & ~0xFFFF;
    }

    static int number(int value) {
        return value & 0xFFFF;
    }

    static int merge(int one, int other) {
        return one == other ? one : Math.max(MERGED, Math.max(one, other));
    }
}
