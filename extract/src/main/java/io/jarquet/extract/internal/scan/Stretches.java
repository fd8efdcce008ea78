package io.jarquet.extract.internal.scan;

import io.jarquet.extract.internal.scan.WorkQueue.Work;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Decides which worker reads which file next. A worker keeps to a stretch of files that the walk found one after
 * another. A library's versions then land in the same row groups, where each compresses against the one before.
 *
 * <p>So that no worker is left to run alone at the end, a stretch with a huge file goes first, and a worker that finds
 * no stretch helps with another's, from its far end. This class is not thread-safe.
 */
final class Stretches {
    /** Several row groups' worth of jars. */
    static final long FULL_BYTES = 32L << 20;

    static final int FULL_FILES = 1024;

    private final PriorityQueue<Stretch> full = new PriorityQueue<>();
    private final Map<Integer, Stretch> byWorker = new HashMap<>();
    private Stretch open = new Stretch(0);
    private int size;

    private static final class Stretch implements Comparable<Stretch> {
        final long number;
        final ArrayDeque<Work> files = new ArrayDeque<>();
        long bytesLeft;

        /** The size of its largest file if that is huge, and otherwise the same for all. */
        long urgency = FULL_BYTES;

        Stretch(long number) {
            this.number = number;
        }

        @Override
        public int compareTo(Stretch other) {
            return urgency != other.urgency ? Long.compare(other.urgency, urgency) : Long.compare(number, other.number);
        }
    }

    /** Returns the number of files that have been added and not taken. */
    int size() {
        return size;
    }

    void add(Work work) {
        size++;
        open.files.add(work);
        open.bytesLeft += work.file().size();
        open.urgency = Math.max(open.urgency, work.file().size());
        if (open.bytesLeft >= FULL_BYTES || open.files.size() == FULL_FILES) {
            closeStretch();
        }
    }

    /** Returns a worker's next file. There must be one. */
    Work take(int worker) {
        Stretch own = byWorker.get(worker);
        if (own == null || own.files.isEmpty()) {
            if (full.isEmpty() && open.files.isEmpty()) {
                Stretch longest = byWorker.values().stream()
                        .filter(stretch -> !stretch.files.isEmpty())
                        .max(Comparator.comparingLong(stretch -> stretch.bytesLeft))
                        .orElseThrow();
                return taken(longest, longest.files.removeLast());
            } else if (full.isEmpty()) {
                closeStretch();
            }
            own = full.remove();
            byWorker.put(worker, own);
        }
        return taken(own, own.files.removeFirst());
    }

    private void closeStretch() {
        full.add(open);
        open = new Stretch(open.number + 1);
    }

    private Work taken(Stretch from, Work work) {
        size--;
        from.bytesLeft -= work.file().size();
        return work;
    }
}
