package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;

import java.util.Arrays;

/**
 * The frame that {@link ValueFlow} works on, and a saved one for each block of code that it has reached. A block starts
 * wherever control can arrive other than from the instruction before, and is named by its first instruction.
 *
 * <p>A frame is a run of ints: the innermost monitor, the locals' accesses, the locals, and the stack. Accesses exist only
 * in a method with subroutines. They have a bit for each subroutine that has used the local since it was called
 * (JVMS 4.10.2.5).
 */
final class Frames {
    static final int NO_MONITOR = -1;

    /** Copying or merging one slot is a step. The limit keeps the time for a class in proportion to its size. */
    static final int STEPS_PER_BYTE = 1024;

    static final int FREE_STEPS = 8192;
    static final int MAX_SAVED_SLOTS = 1 << 22;

    private static final int MONITOR = 0;
    private static final int ACCESSES = 1;
    private static final int INSIDE_BLOCK = 0;
    private static final int UNREACHED = -1;
    private static final int USUAL_SAVED_SLOTS = 1 << 16;

    /** By instruction: one of the two constants, or where its frame is in {@link #saved}, after the frame's size. */
    private final int[] offsets = new int[MAX_CODE_LENGTH + 1];

    /** By {@code monitorenter}, the monitor that was innermost before it. */
    private final int[] enclosing = new int[MAX_CODE_LENGTH];

    private final Sites sites;

    /** A bit for each block that must be run. None is set before the word {@link #firstPending}. */
    private final long[] pending = new long[MAX_CODE_LENGTH / Long.SIZE + 1];

    private int firstPending;
    private int pendingWords;
    private int[] saved = new int[USUAL_SAVED_SLOTS];
    private int savedSize;
    private int stepsLeft;

    /** The current frame, up to {@link #top}. */
    int[] slots = new int[1 << 10];

    int firstLocal;
    int stackBottom;
    int top;

    Frames(Sites sites) {
        this.sites = sites;
    }

    /** Starts a method that has no blocks yet. */
    void begin(MethodCode code) {
        Arrays.fill(offsets, 0, code.count + 1, INSIDE_BLOCK);
        pendingWords = code.count / Long.SIZE + 1;
        firstPending = 0;
        Arrays.fill(pending, 0, pendingWords, 0);
        savedSize = 0;
        stepsLeft = FREE_STEPS + STEPS_PER_BYTE * code.length;
        if (saved.length > USUAL_SAVED_SLOTS) {
            saved = new int[USUAL_SAVED_SLOTS];
        }
    }

    /** Makes the current frame one with no monitor, no local set and an empty stack. */
    void clear(MethodCode code, boolean hasSubroutines) {
        firstLocal = ACCESSES + (hasSubroutines ? code.maxLocals : 0);
        stackBottom = firstLocal + code.maxLocals;
        top = stackBottom;
        spend(top);
        // An exception and then two slots can be pushed before the stack is found to be too deep.
        if (slots.length < top + code.maxStack + 3) {
            slots = new int[top + code.maxStack + 3];
        }
        slots[MONITOR] = NO_MONITOR;
        Arrays.fill(slots, ACCESSES, firstLocal, 0);
        Arrays.fill(slots, firstLocal, stackBottom, Value.UNSET);
    }

    void startBlockAt(int instruction) {
        offsets[instruction] = UNREACHED;
    }

    boolean startsBlock(int instruction) {
        return offsets[instruction] != INSIDE_BLOCK;
    }

    boolean isReached(int block) {
        return offsets[block] > 0;
    }

    /** Makes the saved frame of the first block that must be run, or run again, the current one; or returns -1. */
    int nextBlock() {
        for (; firstPending < pendingWords; firstPending++) {
            long word = pending[firstPending];
            if (word != 0) {
                pending[firstPending] = word & (word - 1);
                int block = firstPending * Long.SIZE + Long.numberOfTrailingZeros(word);
                load(block);
                return block;
            }
        }
        return -1;
    }

    void load(int block) {
        top = saved[offsets[block] - 1];
        spend(top);
        System.arraycopy(saved, offsets[block], slots, 0, top);
    }

    void runAgain(int block) {
        pending[block >>> 6] |= 1L << block;
        firstPending = Math.min(firstPending, block >>> 6);
    }

    /** Merges the current frame into that of a block, which must then run if its frame has changed. */
    void flowTo(int block) {
        spend(top);
        if (!isReached(block)) {
            save(block);
            runAgain(block);
        } else if (merge(offsets[block])) {
            runAgain(block);
        }
    }

    /** Is {@link #flowTo} with the exception in place of the stack. */
    void flowToHandler(int block) {
        int ownTop = top;
        int ownBottom = slots[stackBottom];
        slots[stackBottom] = Value.CAUGHT | block;
        top = stackBottom + 1;
        flowTo(block);
        slots[stackBottom] = ownBottom;
        top = ownTop;
    }

    int monitor() {
        return slots[MONITOR];
    }

    void enterMonitor(int instruction) {
        enclosing[instruction] = slots[MONITOR];
        slots[MONITOR] = instruction;
    }

    void exitMonitor() {
        if (slots[MONITOR] != NO_MONITOR) {
            slots[MONITOR] = enclosing[slots[MONITOR]];
        }
    }

    /** Notes, in a method with subroutines, that each of them has now used these locals. */
    void access(int local, int count) {
        Arrays.fill(slots, ACCESSES + local, ACCESSES + local + count, -1);
    }

    void enterSubroutine(int bit) {
        for (int at = ACCESSES; at < firstLocal; at++) {
            slots[at] &= ~bit;
        }
    }

    /** Gives each local that a subroutine has not used the value that it had at this {@code jsr}. */
    void leaveSubroutine(int bit, int jsr) {
        int caller = offsets[jsr];
        for (int access = ACCESSES, local = firstLocal; access < firstLocal; access++, local++) {
            if ((slots[access] & bit) == 0) {
                slots[access] = saved[caller + access];
                slots[local] = saved[caller + local];
            }
        }
    }

    void spend(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw FlowException.pastLimit("following the values takes too many steps for code of this length");
        }
    }

    private void save(int block) {
        int end = savedSize + 1 + top;
        if (end > saved.length) {
            if (end > MAX_SAVED_SLOTS) {
                throw FlowException.pastLimit("the frames take too much memory");
            }
            saved = Arrays.copyOf(saved, Math.min(MAX_SAVED_SLOTS, 2 * end));
        }
        saved[savedSize] = top;
        offsets[block] = savedSize + 1;
        System.arraycopy(slots, 0, saved, savedSize + 1, top);
        savedSize = end;
    }

    private boolean merge(int frame) {
        if (saved[frame - 1] != top) {
            throw FlowException.unverifiable("two paths meet with stacks of different depths");
        }
        for (int at = stackBottom; at < top; at++) {
            if (saved[frame + at] != slots[at]) {
                // Nothing is known of what becomes of them.
                sites.isIgnored[saved[frame + at]] = false;
                sites.isIgnored[slots[at]] = false;
            }
        }
        int changes = 0;
        if (saved[frame + MONITOR] != slots[MONITOR]) {
            changes = store(frame + MONITOR, commonMonitor(saved[frame + MONITOR], slots[MONITOR]));
        }
        for (int at = ACCESSES; at < firstLocal; at++) {
            changes |= store(frame + at, saved[frame + at] | slots[at]);
        }
        for (int at = firstLocal; at < top; at++) {
            changes |= store(frame + at, Value.merge(saved[frame + at], slots[at]));
        }
        return changes != 0;
    }

    /** Returns the bits that changed. */
    private int store(int at, int value) {
        int changes = saved[at] ^ value;
        saved[at] = value;
        return changes;
    }

    /** Returns the innermost monitor that both paths hold. A monitor is entered later than those around it. */
    private int commonMonitor(int one, int other) {
        int later = Math.max(one, other);
        int earlier = Math.min(one, other);
        while (later != earlier) {
            spend(1);
            int outer = enclosing[later];
            later = Math.max(outer, earlier);
            earlier = Math.min(outer, earlier);
        }
        return later;
    }
}
