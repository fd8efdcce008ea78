package io.jarquet.catalog.internal.remote;

import io.jarquet.catalog.internal.jdk.CacheFolder;
import io.jarquet.dataset.internal.cache.FileCache;
import io.jarquet.dataset.internal.cache.Replica;
import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.JarquetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Fetches what statements read of a remote dataset, as an operating system pages a file in.
 *
 * <p>DuckDB cannot call back for bytes, and only while a statement runs does it learn which row groups its joins let it
 * skip. So it is given files that have only their footers, where reading an absent row group fails the statement. The
 * {@link ScanLog} then tells which were wanted, they are fetched, and the statement runs again. No answer can rest on an
 * absent row group, and once the cache has them all, a question runs as on a local dataset.
 */
public final class Pager implements AutoCloseable {
    /** Running a statement again takes about as long as fetching this much. */
    private static final long RERUN_BYTES = 2 << 20;

    /** A look-up of keys at the start of a file skips nothing either, but not for this long. */
    private static final int MISSES_OF_A_PASS = 5;

    private static final String DEFAULT_CACHE_SIZE = "20G";

    private final Storage remote;
    private final Replica replica;

    private final ScanLog log = new ScanLog();

    /** By a file's name, which no two have, all the files of its table or model. */
    private final Map<String, Relation> relations = new ConcurrentHashMap<>();

    /** Something that DuckDB does, and that can be done again if it fails. */
    public interface Work<T> {
        T run() throws SQLException;
    }

    private record Relation(Map<String, CheckedFile> files) {}

    /** How often one statement has missed row groups of a relation: in all, and in scans that skipped none. */
    private static final class Misses {
        int all;
        int withoutSkips;
    }

    /** Keeps fetched files in the user's cache, or below {@code scratch} if there can be none. */
    public Pager(Storage remote, Path scratch, Replica.Progress progress) {
        Path cache = CacheFolder.find();
        boolean isUsable = cache != null && (cache.toFile().mkdirs() || Files.isWritable(cache));
        this.remote = remote;

        this.replica = new FileCache((cache != null && isUsable ? cache : scratch).resolve("datasets"), cacheSize())
                .open(remote, progress);
    }

    private static long cacheSize() {
        String size = System.getProperty("jarquet.cache.size", System.getenv("JARQUET_CACHE_SIZE"));
        try {
            return ByteSizes.parse(size == null || size.isBlank() ? DEFAULT_CACHE_SIZE : size);
        } catch (IllegalArgumentException e) {
            throw new JarquetException("JARQUET_CACHE_SIZE: " + e.getMessage(), e);
        }
    }

    /** Returns the statement that must be run on the database before its settings are locked. */
    public static String setUp() {
        // DuckDB's own cache would keep the zeros of an absent row group.
        return "SET GLOBAL enable_external_file_cache = false; " + ScanLog.ENABLE;
    }

    /** Reads the manifest, and returns that commit as DuckDB sees it. */
    public Dataset latest() {
        return new Dataset(replica.folder(), ManifestFile.read(remote));
    }

    Storage remote() {
        return remote;
    }

    /** Returns the folder in which DuckDB finds the files. */
    public Path folder() {
        return replica.folder();
    }

    /** Returns whether a fetch has found this file gone or damaged. */
    public boolean isLost(CheckedFile file) {
        return replica.isLost(file);
    }

    /** Makes the files of one table or model ready for a statement to name. */
    public void offer(List<CheckedFile> files) {
        replica.open(files);
        var relation =
                new Relation(files.stream().collect(Collectors.toMap(file -> nameOf(file.path()), file -> file)));
        relation.files.keySet().forEach(name -> relations.put(name, relation));
        long absent = absentBytes(files);
        // What is larger may never be read: a definition names all that a model could need.
        if (absent > 0 && absent <= RERUN_BYTES / 2) {
            replica.fetch(whole(files));
        }
    }

    /** Returns whether all that was offered is here, so that no statement can fail for want of it. */
    public boolean isComplete() {
        return offered().stream().allMatch(file -> replica.absent(file).isEmpty());
    }

    /** Fetches all that was offered, for a statement that cannot run twice. */
    public void complete() {
        replica.fetch(whole(offered()));
    }

    /** Does the work, and again each time that it fails for want of row groups. */
    public <T> T run(Connection connection, Work<T> work) throws SQLException {
        Map<Relation, Misses> misses = new HashMap<>();
        log.enter();
        try {
            while (true) {
                long before = replica.fetches();
                try {
                    return work.run();
                } catch (SQLException e) {
                    Map<CheckedFile, BitSet> wanted = wanted(log.lastScans(connection, e), misses);
                    if (!wanted.isEmpty()) {
                        replica.fetch(wanted);
                    } else if (!hasFetchedSince(before)) {
                        throw e;
                    }
                }
            }
        } finally {
            log.leave(connection);
        }
    }

    /** Another session may have fetched what this one missed. Taking a turn lets a fetch that is under way end. */
    private boolean hasFetchedSince(long before) {
        replica.fetch(Map.of());
        return replica.fetches() != before;
    }

    /**
     * Returns the row groups that were missed. It adds the rest of a relation if scans keep skipping none of it, or
     * if the reruns for it have cost as much as fetching the rest would.
     */
    private Map<CheckedFile, BitSet> wanted(Map<String, ScanLog.Scan> scans, Map<Relation, Misses> misses) {
        Map<CheckedFile, BitSet> wanted = new HashMap<>();
        Map<Relation, Boolean> hasSkipped = new HashMap<>();
        scans.forEach((name, scan) -> {
            Relation relation = relations.get(name);
            if (relation != null) {
                CheckedFile file = Objects.requireNonNull(relation.files.get(name));
                BitSet missed = replica.absent(file);
                missed.and(scan.read());
                if (!missed.isEmpty()) {
                    wanted.put(file, missed);
                }
                hasSkipped.merge(relation, scan.hasSkipped(), Boolean::logicalOr);
            }
        });
        hasSkipped.forEach((relation, isLookUp) -> {
            Collection<CheckedFile> files = relation.files.values();
            if (files.stream().anyMatch(wanted::containsKey)) {
                Misses count = misses.computeIfAbsent(relation, unused -> new Misses());
                count.all++;
                count.withoutSkips += isLookUp ? 0 : 1;
                if (count.withoutSkips >= MISSES_OF_A_PASS || count.all * RERUN_BYTES >= absentBytes(files)) {
                    wanted.putAll(whole(files));
                }
            }
        });
        return wanted;
    }

    private Set<CheckedFile> offered() {
        return relations.values().stream()
                .distinct()
                .flatMap(relation -> relation.files.values().stream())
                .filter(file -> !replica.isLost(file))
                .collect(Collectors.toSet());
    }

    private long absentBytes(Collection<CheckedFile> files) {
        return files.stream().mapToLong(replica::absentBytes).sum();
    }

    private Map<CheckedFile, BitSet> whole(Collection<CheckedFile> files) {
        return files.stream().collect(Collectors.toMap(file -> file, replica::absent));
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public void close() {
        replica.close();
    }
}
