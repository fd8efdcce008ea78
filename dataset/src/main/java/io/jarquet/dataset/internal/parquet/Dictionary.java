package io.jarquet.dataset.internal.parquet;

import io.jarquet.schema.internal.rows.IntColumn;
import io.jarquet.schema.internal.rows.LabelColumn;
import io.jarquet.schema.internal.rows.NarrowColumn;
import io.jarquet.schema.internal.rows.PooledColumn;
import io.jarquet.schema.internal.rows.TextPool;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;

/**
 * The distinct values of one column chunk, in order of first use. Text ids, labels and small integers all lie in a
 * short range, so an array finds a value's index with no hashing.
 */
final class Dictionary {
    /** Added to a value to give its slot, so that every s2 and u2 of a class file has one. */
    private static final int BIAS = 1 << 15;

    private static final int INTEGER_SLOTS = 1 << 17;

    /** Longer bounds are left unknown: they would swell the footer, which stays in memory until the file ends. */
    private static final int MAX_BOUNDS_BYTES = 2048;

    /** A page of more bytes is a {@link HugePage}. */
    private static final int MAX_BUFFERED_BYTES = 16 << 20;

    /** By slot: the value's index plus one, or 0. */
    private int[] indexes = new int[INTEGER_SLOTS];

    private int[] entries = new int[1 << 10];
    private int size;

    /** Empties the dictionary for a column, and returns whether its values can have one. */
    boolean reset(NarrowColumn column) {
        for (int i = 0; i < size; i++) {
            indexes[entries[i] + BIAS] = 0;
        }
        size = 0;
        if (column.valueCount() == 0) {
            return false;
        }
        if (column instanceof PooledColumn pooled) {
            int slots = pooled.pool().size() + BIAS;
            if (indexes.length < slots) {
                indexes = new int[slots + slots / 4];
            }
            return true;
        }
        return column instanceof LabelColumn
                || (column instanceof IntColumn && allHaveSlots(column.values(), column.valueCount()));
    }

    int size() {
        return size;
    }

    /** Puts the indexes of {@code count} values into {@code out}, adding those that are new. */
    void lookUp(int[] values, int from, int count, int[] out) {
        int[] bySlot = indexes;
        for (int i = 0; i < count; i++) {
            int value = values[from + i];
            int index = bySlot[value + BIAS];
            out[i] = (index == 0 ? add(value) : index) - 1;
        }
    }

    /** Returns the entries in the plain encoding, and widens {@code bounds} to hold them. */
    DictionaryPage toPage(PageBuffer page, NarrowColumn column, Statistics<?> bounds) {
        if (column instanceof PooledColumn pooled) {
            widen(bounds, pooled.pool());
            return stringsPage(page, pooled.pool());
        }
        if (column instanceof LabelColumn labelled) {
            for (int i = 0; i < size; i++) {
                Binary label = Binary.fromString(labelled.labels().get(entries[i]));
                page.putString(label.getBytesUnsafe(), 0, label.length());
                bounds.updateStats(label);
            }
        } else {
            page.putInts(entries, 0, size);
            Range.of(entries, 0, size).widen(bounds);
        }
        return page.toDictionary(size);
    }

    private DictionaryPage stringsPage(PageBuffer page, TextPool pool) {
        int total = plainBytes(pool);
        if (total > MAX_BUFFERED_BYTES) {
            return new DictionaryPage(HugePage.compress(out -> streamStrings(out, pool)), total, size, Encoding.PLAIN);
        }
        page.reserve(total);
        putStrings(page, pool);
        return page.toDictionary(size);
    }

    private int plainBytes(TextPool pool) {
        int total = 0;
        for (int i = 0; i < size; i++) {
            total = Math.addExact(total, Integer.BYTES + pool.length(entries[i]));
        }
        return total;
    }

    private void putStrings(PageBuffer page, TextPool pool) {
        for (int i = 0; i < size; i++) {
            page.putString(pool.bytes(), pool.offset(entries[i]), pool.length(entries[i]));
        }
    }

    private void streamStrings(OutputStream stream, TextPool pool) throws IOException {
        var out = new DataOutputStream(stream);
        for (int i = 0; i < size; i++) {
            int length = pool.length(entries[i]);
            out.writeInt(Integer.reverseBytes(length));
            out.write(pool.bytes(), pool.offset(entries[i]), length);
        }
    }

    private void widen(Statistics<?> bounds, TextPool pool) {
        int least = entries[0];
        int greatest = least;
        long leastPrefix = pool.prefix(least);
        long greatestPrefix = leastPrefix;
        for (int i = 0; i < size; i++) {
            int id = entries[i];
            long prefix = pool.prefix(id);
            if (prefix <= leastPrefix && pool.compare(id, least) < 0) {
                least = id;
                leastPrefix = prefix;
            } else if (prefix >= greatestPrefix && pool.compare(id, greatest) > 0) {
                greatest = id;
                greatestPrefix = prefix;
            }
        }
        if (pool.length(least) + pool.length(greatest) <= MAX_BOUNDS_BYTES) {
            bounds.updateStats(copy(pool, least));
            bounds.updateStats(copy(pool, greatest));
        }
    }

    private static Binary copy(TextPool pool, int id) {
        return Binary.fromConstantByteArray(
                Arrays.copyOfRange(pool.bytes(), pool.offset(id), pool.offset(id) + pool.length(id)));
    }

    private int add(int value) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size * 2);
        }
        entries[size++] = value;
        indexes[value + BIAS] = size;
        return size;
    }

    private static boolean allHaveSlots(int[] values, int count) {
        int bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= values[i] + BIAS;
        }
        return (bits & -INTEGER_SLOTS) == 0;
    }
}
