package io.jarquet.extract.internal.archive;

import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.ingest.internal.zip.StoredHash;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/**
 * The class ids of sound entries that were read lately, by the hash of their stored form. A copy of one needs neither
 * inflating nor SHA-256. All workers share it, and it forgets everything when it is full.
 */
public final class RecentEntries {
    /** An entry takes at most 45 bytes, so they get a twentieth of the heap. */
    private static final int HEAP_PER_ENTRY = 900;

    final StoredHash hash = new StoredHash();

    private final long capacity;
    private final AtomicLong added = new AtomicLong();
    private final LongAdder hits = new LongAdder();
    private volatile DigestMap classIds = new DigestMap();

    /** Holds at most this many entries, which may be none. */
    public RecentEntries(long capacity) {
        this.capacity = capacity;
    }

    /** Holds as many entries as suit a heap of this size. */
    public static RecentEntries forHeap(long heapBytes) {
        return new RecentEntries(heapBytes / HEAP_PER_ENTRY);
    }

    /** Returns the class of an entry, or {@link DigestMap#ABSENT}. */
    long classOf(byte[] storedHash) {
        long classId = classIds.get(storedHash);
        if (classId != DigestMap.ABSENT) {
            hits.increment();
        }
        return classId;
    }

    /** Returns how many copies have been recognised. */
    public long hits() {
        return hits.sum();
    }

    void add(byte[] storedHash, long classId) {
        if (capacity > 0) {
            if (added.incrementAndGet() % capacity == 0) {
                classIds = new DigestMap();
            }
            classIds.putIfAbsent(storedHash, classId);
        }
    }
}
