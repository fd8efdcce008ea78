package io.jarquet.extract.internal.scan;

import java.util.concurrent.atomic.AtomicLong;

/** One worker's range of ids. Its rows are then in order of id, and readers can skip the row groups of others. */
final class IdBlock {
    /** About twice the classes that fill a buffer, and so the most owners that a row group has. */
    static final int SIZE = 1 << 13;

    private final AtomicLong nextBlock;
    private long next;
    private long end;

    IdBlock(AtomicLong nextBlock) {
        this.nextBlock = nextBlock;
    }

    long take() {
        if (next == end) {
            next = nextBlock.getAndAdd(SIZE);
            end = next + SIZE;
        }
        return next++;
    }

    /** Returns whether the next id is from a new block, and so may lie beyond other workers' ids. */
    boolean isUsedUp() {
        return next == end;
    }

    /** Gives up the rest of the block, so that the next row group's ids do not straddle another worker's. */
    void retire() {
        next = end;
    }
}
