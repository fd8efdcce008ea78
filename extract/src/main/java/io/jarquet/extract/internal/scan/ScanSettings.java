package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.ingest.internal.source.Reasons;
import io.jarquet.ingest.internal.walk.BadPathException;
import io.jarquet.ingest.internal.walk.LocalPlace;
import io.jarquet.ingest.internal.walk.Place;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the user asked of a scan. A setter refuses a bad value with an {@link IllegalArgumentException}. */
public final class ScanSettings {
    private static final int MAX_THREADS = 1024;
    private static final long HEAP_PER_WORKER = 96L << 20;
    private static final long MAX_BUFFER_BYTES = 48L << 20;
    private static final long MIN_BUFFER_BYTES = 1L << 20;

    private final List<Place> paths;
    private final List<String> include = new ArrayList<>();
    private final List<String> exclude = new ArrayList<>();
    private final Set<String> skip = new TreeSet<>();
    private final Map<Limit, Long> limits = new EnumMap<>(Limit.class);
    private int threads = (int) Math.max(
            1,
            Math.min(
                    Runtime.getRuntime().availableProcessors(),
                    Runtime.getRuntime().maxMemory() / HEAP_PER_WORKER));
    private boolean prune;
    private boolean allowEmpty;
    private boolean reread;
    private Duration firstCommit = Duration.ofSeconds(20);
    private long maxBufferBytes = MAX_BUFFER_BYTES;

    public ScanSettings(List<Path> paths) {
        this(paths.stream().map(LocalPlace::new).toArray(Place[]::new));
    }

    /** Starts the settings for places on any file systems. */
    public static ScanSettings of(List<Place> places) {
        return new ScanSettings(places.toArray(Place[]::new));
    }

    private ScanSettings(Place[] paths) {
        if (paths.length == 0) {
            throw new IllegalArgumentException("name at least one folder or file to scan");
        }
        this.paths = List.of(paths);
    }

    /** Returns the tables that a dataset may leave out. */
    public static List<String> skippableTables() {
        return new Tables()
                .all().stream()
                        .filter(table -> table.scope() == Scope.CLASS_DETAIL)
                        .map(Table::name)
                        .toList();
    }

    public void threads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("--threads must be from 1 to " + MAX_THREADS + ", not " + count);
        }
        threads = count;
    }

    public void skip(List<String> tables) {
        List<String> skippable = tables.isEmpty() ? List.of() : skippableTables();
        for (String given : tables) {
            String table = given.strip().toLowerCase(Locale.ROOT);
            if (!skippable.contains(table)) {
                throw new IllegalArgumentException("'%s' is not a table that can be skipped; those are %s"
                        .formatted(given, String.join(", ", skippable)));
            }
            skip.add(table);
        }
    }

    public void include(List<String> globs) {
        include.addAll(globs);
    }

    public void exclude(List<String> globs) {
        exclude.addAll(globs);
    }

    public void prune(boolean dropMissing) {
        prune = dropMissing;
    }

    public void allowEmpty(boolean pruneEmptyRoots) {
        allowEmpty = pruneEmptyRoots;
    }

    public void reread(boolean outdatedFiles) {
        reread = outdatedFiles;
    }

    public void limit(Limit limit, long value) {
        if (value < 0 || value > limit.greatestValue) {
            throw new IllegalArgumentException(
                    "--%s must be from 0 to %s, not %s".formatted(limit.key, limit.greatestValue, value));
        }
        limits.put(limit, value);
    }

    /** Sets the time until the first commit of rows. Each later interval is twice as long, up to ten minutes. */
    void firstCommit(Duration delay) {
        firstCommit = delay;
    }

    /** Sets the most rows, in bytes, that a worker gathers before it writes them. */
    void maxBufferBytes(long bytes) {
        maxBufferBytes = bytes;
    }

    int threads() {
        return threads;
    }

    boolean allowsEmpty() {
        return allowEmpty;
    }

    boolean prunes() {
        return prune;
    }

    boolean rereads() {
        return reread;
    }

    Duration firstCommit() {
        return firstCommit;
    }

    /** Arrays take up to twice what they hold, and the rest of the heap is for input and the classes seen. */
    long bufferBytes() {
        return Math.min(maxBufferBytes, bufferBytes(Runtime.getRuntime().maxMemory() / threads));
    }

    static long bufferBytes(long heapBytesOfWorker) {
        return Math.min(MAX_BUFFER_BYTES, Math.max(MIN_BUFFER_BYTES, heapBytesOfWorker / 6));
    }

    /** Returns each path, made absolute, with the real path that it leads to now. */
    Map<String, String> realPaths() {
        Map<String, String> real = new LinkedHashMap<>();
        for (Place path : paths) {
            try {
                real.put(path.normalized().text(), path.real().text());
            } catch (IOException e) {
                // A guess would look like a link that has moved, and --prune would drop what it led to.
                throw new JarquetException(path + ": " + Reasons.of(e), e);
            }
        }
        return real;
    }

    boolean hasGlobs() {
        return !include.isEmpty() || !exclude.isEmpty();
    }

    Walker newWalker() {
        try {
            return Walker.of(paths, include, exclude);
        } catch (BadPathException e) {
            throw new JarquetException(String.valueOf(e.getMessage()), e);
        }
    }

    DatasetOptions optionsIfNew() {
        Map<String, Long> values = new LinkedHashMap<>();
        for (Limit limit : Limit.values()) {
            values.put(limit.key, limits.getOrDefault(limit, limit.defaultValue));
        }
        return new DatasetOptions(List.copyOf(skip), values);
    }

    /** Refuses options that differ from a dataset's. Those that were not given are taken from it. */
    void requireAgreement(String dataset, Manifest manifest) {
        DatasetOptions fixed = manifest.options();
        if (!skip.isEmpty()
                && !(skip.containsAll(fixed.skippedTables())
                        && manifest.absentTables().containsAll(skip))) {
            throw fixedAtCreation(
                    dataset,
                    fixed.skippedTables().isEmpty()
                            ? "no --skip"
                            : "--skip " + String.join(",", fixed.skippedTables()));
        }
        limits.forEach((limit, value) -> {
            if (value != limit.in(fixed)) {
                throw fixedAtCreation(dataset, "--" + limit.key + " " + limit.in(fixed));
            }
        });
    }

    private static JarquetException fixedAtCreation(String dataset, String option) {
        return new JarquetException(
                "%s: the dataset was created with %s, which cannot change; leave the option out, or scan into a new folder"
                        .formatted(dataset, option));
    }
}
