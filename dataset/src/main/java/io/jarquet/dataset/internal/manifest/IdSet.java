package io.jarquet.dataset.internal.manifest;

import java.io.Serializable;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** A set of archive or class ids. They are handed out in dense blocks, so each takes about a bit. */
public final class IdSet implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int PAGE_BITS = 20;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final TreeMap<Long, BitSet> pages = new TreeMap<>();
    private long size;

    /** Returns whether the id was new. */
    public boolean add(long id) {
        BitSet page = pages.computeIfAbsent(id >> PAGE_BITS, number -> new BitSet());
        if (page.get((int) id & PAGE_MASK)) {
            return false;
        }
        page.set((int) id & PAGE_MASK);
        size++;
        return true;
    }

    public void addAll(IdSet other) {
        other.pages.forEach((number, page) -> page.stream().forEach(bit -> add(number << PAGE_BITS | bit)));
    }

    public boolean contains(long id) {
        BitSet page = pages.get(id >> PAGE_BITS);
        return page != null && page.get((int) id & PAGE_MASK);
    }

    public long size() {
        return size;
    }

    /** Returns whether any id lies from {@code min} to {@code max}, both included. */
    public boolean intersects(long min, long max) {
        for (Map.Entry<Long, BitSet> page : pages.tailMap(min >> PAGE_BITS).entrySet()) {
            long base = page.getKey() << PAGE_BITS;
            int next = page.getValue().nextSetBit((int) Math.max(0, min - base));
            if (next >= 0) {
                return base + next <= max;
            }
        }
        return false;
    }
}
