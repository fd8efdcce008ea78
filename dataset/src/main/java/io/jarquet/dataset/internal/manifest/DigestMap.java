package io.jarquet.dataset.internal.manifest;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * A thread-safe map from the first 128 bits of a cryptographic digest to a positive number. An entry takes 24 bytes in
 * a table that is 53% to 80% full, so at most 45. It grows one stripe at a time, and never needs a second copy of all.
 * Once it would take more than a fifth of the heap it moves to {@link MappedLongs}, so no corpus is too large for it.
 */
public final class DigestMap {
    public static final long ABSENT = 0;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int STRIPES = 1024;
    private static final int SLOT_LONGS = 3;

    private final Stripe[] stripes = new Stripe[STRIPES];
    private final long stripeHeapLongs;

    public DigestMap() {
        this(Runtime.getRuntime().maxMemory() / 5);
    }

    DigestMap(long heapBytes) {
        stripeHeapLongs = heapBytes / STRIPES / Long.BYTES;
        for (int i = 0; i < STRIPES; i++) {
            stripes[i] = new Stripe();
        }
    }

    /** Returns the digest's value, or {@link #ABSENT}. */
    public long get(byte[] digest) {
        return putIfAbsent(digest, ABSENT);
    }

    /** Returns the digest's value, or stores {@code value} and returns {@link #ABSENT}. */
    public long putIfAbsent(byte[] digest, long value) {
        long first = (long) LONGS.get(digest, 0);
        long second = (long) LONGS.get(digest, Long.BYTES);
        return stripes[(int) first & (STRIPES - 1)].putIfAbsent(first, second, value);
    }

    private final class Stripe {
        private LongBuffer slots = LongBuffer.allocate(4 * SLOT_LONGS);
        private int size;

        synchronized long putIfAbsent(long first, long second, long value) {
            int at = find(slots, first, second);
            long existing = slots.get(at + 2);
            if (existing == ABSENT && value != ABSENT) {
                store(slots, at, first, second, value);
                if (++size * 5L > slots.capacity() / SLOT_LONGS * 4L) {
                    grow();
                }
            }
            return existing;
        }

        private void grow() {
            int longs = slots.capacity() / SLOT_LONGS * 3 / 2 * SLOT_LONGS;
            LongBuffer larger = longs <= stripeHeapLongs ? LongBuffer.allocate(longs) : MappedLongs.zeros(longs);
            for (int at = 0; at < slots.capacity(); at += SLOT_LONGS) {
                if (slots.get(at + 2) != ABSENT) {
                    long first = slots.get(at);
                    long second = slots.get(at + 1);
                    store(larger, find(larger, first, second), first, second, slots.get(at + 2));
                }
            }
            slots = larger;
        }

        /** Returns the slot that holds the key, or the free one where it belongs. */
        private static int find(LongBuffer table, long first, long second) {
            int at = (int) (((second >>> 32) * (table.capacity() / SLOT_LONGS)) >>> 32) * SLOT_LONGS;
            while (table.get(at + 2) != ABSENT && (table.get(at) != first || table.get(at + 1) != second)) {
                at = at + SLOT_LONGS == table.capacity() ? 0 : at + SLOT_LONGS;
            }
            return at;
        }

        private static void store(LongBuffer table, int at, long first, long second, long value) {
            table.put(at, first).put(at + 1, second).put(at + 2, value);
        }
    }
}
