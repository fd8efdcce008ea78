package io.jarquet.dataset.internal.parquet;

import org.apache.parquet.column.statistics.IntStatistics;
import org.apache.parquet.column.statistics.Statistics;

/** The least and the greatest of some integers. Of none at all, the least is above the greatest. */
record Range(long least, long greatest) {
    static Range of(int[] values, int from, int count) {
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int i = from; i < from + count; i++) {
            // A branch that is seldom taken is quicker than making each step wait for the one before.
            if (values[i] < least || values[i] > greatest) {
                least = Math.min(least, values[i]);
                greatest = Math.max(greatest, values[i]);
            }
        }
        return new Range(least, greatest);
    }

    static Range of(long[] values, int from, int count) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < from + count; i++) {
            least = Math.min(least, values[i]);
            greatest = Math.max(greatest, values[i]);
        }
        return new Range(least, greatest);
    }

    /** Makes the bounds of a column of integers hold this range. */
    void widen(Statistics<?> bounds) {
        if (least > greatest) {
            return;
        }
        if (bounds instanceof IntStatistics) {
            bounds.updateStats((int) least);
            bounds.updateStats((int) greatest);
        } else {
            bounds.updateStats(least);
            bounds.updateStats(greatest);
        }
    }
}
