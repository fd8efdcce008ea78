package io.jarquet.ingest.internal.zip;

import io.jarquet.ingest.internal.zip.ReadFault.Kind;
import java.util.concurrent.Semaphore;

/**
 * One worker's account of the heap that its input takes. A worker whose input outgrows its own part waits for the turn,
 * which one worker has at a time, so large inputs never add up. What would not fit even then is refused.
 *
 * <p>A worker may wait here, so it must hold nothing that the worker with the turn could wait for.
 */
public final class Headroom {
    /** The heap that the workers of a scan share. */
    public static final class Heap {
        private final Semaphore turn = new Semaphore(1, true);
        private final long ownBytes;
        private final long mostBytes;

        /** Leaves a third of the heap to the workers' rows and the classes seen, whatever the inputs are. */
        public Heap(long heapBytes, int workers) {
            ownBytes = heapBytes / workers / 4;
            mostBytes = heapBytes / 3 * 2;
        }

        public Headroom newAccount() {
            return new Headroom(this);
        }
    }

    private final Heap heap;
    private long taken;
    private boolean hasTurn;

    private Headroom(Heap heap) {
        this.heap = heap;
    }

    /** Returns the account of a worker that has the heap to itself. */
    public static Headroom alone() {
        return new Heap(Runtime.getRuntime().maxMemory(), 1).newAccount();
    }

    /**
     * Counts memory that is about to be allocated, or refuses it in a way that the next scan tries again.
     *
     * @param what needs the memory, such as "the class"
     */
    public void take(long bytes, String what) throws ReadFault {
        if (bytes > heap.mostBytes - taken) {
            throw doesNotFit(what);
        }
        expect(bytes);
    }

    /** Counts memory that may be needed at worst, which is too unlikely to refuse an input for. */
    public void expect(long bytes) {
        taken += bytes;
        if (taken > heap.ownBytes && !hasTurn) {
            heap.turn.acquireUninterruptibly();
            hasTurn = true;
        }
    }

    /** Returns a point to {@linkplain #giveBack give back} to. That of an idle worker is 0. */
    public long mark() {
        return taken;
    }

    /** Says that all that was counted since a mark is garbage. */
    public void giveBack(long mark) {
        taken = mark;
        if (hasTurn && taken <= heap.ownBytes) {
            hasTurn = false;
            heap.turn.release();
        }
    }

    static ReadFault doesNotFit(String what) {
        return new ReadFault(Kind.UNREADABLE_FILE, what + " does not fit in memory (raise -Xmx in JAVA_OPTS)");
    }
}
