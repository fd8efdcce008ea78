package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.ingest.internal.zip.Limits;

/** A bound on what one input may cost. A dataset keeps the values that it was created with. */
public enum Limit {
    CLASS_SIZE("max-class-size", Limits.DEFAULTS.maxClassBytes(), 1L << 30),
    NESTING("max-nesting", Limits.DEFAULTS.maxNesting(), 64),
    INFLATED_SIZE("max-inflated-size", Limits.DEFAULTS.maxInflatedBytes(), Long.MAX_VALUE),
    ANNOTATION_DEPTH("max-annotation-depth", 256, 65_535);

    /** The name of its flag, and its key in {@code dataset.json}. */
    final String key;

    final long defaultValue;
    final long greatestValue;

    Limit(String key, long defaultValue, long greatestValue) {
        this.key = key;
        this.defaultValue = defaultValue;
        this.greatestValue = greatestValue;
    }

    public long in(DatasetOptions options) {
        return options.limits().getOrDefault(key, defaultValue);
    }

    public static Limits onArchives(DatasetOptions options) {
        return new Limits(CLASS_SIZE.in(options), (int) NESTING.in(options), INFLATED_SIZE.in(options));
    }
}
