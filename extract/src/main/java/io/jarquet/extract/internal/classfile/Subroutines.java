package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;

/**
 * The {@code jsr} and {@code ret} of one method (JVMS 4.10.2.5). Each starts a block, so that its frame is saved: the
 * frame after a {@code jsr} is made from its own and that of the {@code ret}.
 */
final class Subroutines {
    /** Each has a bit in the accesses of a frame. */
    static final int MAX_COUNT = Integer.SIZE;

    private final MethodCode code;
    private final Frames frames;
    private final int[] entries = new int[MAX_COUNT];
    private final char[] jsrs = new char[MAX_CODE_LENGTH / 3];
    private final char[] rets = new char[MAX_CODE_LENGTH / 2];
    private int entryCount;
    private int jsrCount;
    private int retCount;

    Subroutines(MethodCode code, Frames frames) {
        this.code = code;
        this.frames = frames;
    }

    void clear() {
        entryCount = 0;
        jsrCount = 0;
        retCount = 0;
    }

    boolean exist() {
        return jsrCount > 0;
    }

    void addJsr(int jsr) {
        jsrs[jsrCount++] = (char) jsr;
        frames.startBlockAt(jsr);
        frames.startBlockAt(jsr + 1);
        frames.startBlockAt(code.target(jsr));
    }

    void addRet(int ret) {
        rets[retCount++] = (char) ret;
        frames.startBlockAt(ret);
    }

    /** Runs a {@code jsr} whose return address has been pushed. */
    void call(int entry) {
        frames.enterSubroutine(bitOf(entry));
        frames.flowTo(entry);
        // The subroutine may look the same to this caller as to an earlier one, and must still return to it.
        frames.spend(retCount);
        for (int i = 0; i < retCount; i++) {
            if (frames.isReached(rets[i])) {
                frames.runAgain(rets[i]);
            }
        }
    }

    void leave(int ret, int local, int address) {
        if (Value.kind(address) != Value.RETURN_ADDRESS) {
            throw FlowException.unverifiable("ret does not have the return address of one subroutine");
        }
        int entry = Value.number(address);
        frames.spend(jsrCount);
        for (int i = 0; i < jsrCount; i++) {
            if (frames.isReached(jsrs[i]) && code.target(jsrs[i]) == entry) {
                frames.load(ret);
                frames.access(local, 1);
                frames.leaveSubroutine(bitOf(entry), jsrs[i]);
                frames.flowTo(jsrs[i] + 1);
            }
        }
    }

    private int bitOf(int entry) {
        for (int i = 0; i < entryCount; i++) {
            if (entries[i] == entry) {
                return 1 << i;
            }
        }
        if (entryCount == MAX_COUNT) {
            throw FlowException.pastLimit("the method has more than " + MAX_COUNT + " subroutines");
        }
        entries[entryCount] = entry;
        return 1 << entryCount++;
    }
}
