package io.jarquet.extract.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.dataset.internal.manifest.HistoryEntry;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.extract.internal.archive.Sha256;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.ingest.internal.walk.Addresses;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.walk.PathText;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.schema.internal.tables.Tables;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files on disk that a dataset already holds. It keeps digests of their paths, since there may be millions. */
final class KnownFiles {
    /**
     * The top-level archives that a finished walk should have met, and did not.
     *
     * @param files those whose file has gone
     * @param obsolete those that are now wrong: a folder that could not be listed and now can, loose classes that
     *     have become part of those of a folder above, and a link's name for a file that another root now gives
     * @param poms the POM files that have gone
     */
    record Gone(IdSet files, IdSet obsolete, IdSet poms) {
        private void add(long archiveId, String path, boolean isPom) {
            (isPom ? poms : path.endsWith("/") ? obsolete : files).add(archiveId);
        }
    }

    private final MessageDigest sha256 = Sha256.newDigest();

    /** From a file's key to its place in the arrays, plus one. */
    private final DigestMap places = new DigestMap();

    private long[] archiveIds = new long[16];
    private long[] stamps = new long[16];
    private final BitSet mustRetry = new BitSet();
    private final BitSet met = new BitSet();
    private int count;
    private final LongAdder unchanged = new LongAdder();

    private final Walker walker;
    private final boolean prunes;
    private final boolean guardsEmptyRoots;
    private final boolean storesPoms;

    /** A file whose archive has a lower id is read again even if it is unchanged. */
    private final long firstKeptId;

    private final LooseArchives loose;
    private final List<String> named;

    /** From where a named path led in an earlier scan, as when a link pointed at an older snapshot, to where it leads. */
    private final Map<String, String> formerRoots = new HashMap<>();

    private final EmptyRoots emptyRoots = new EmptyRoots();

    private final List<String> warnings = new ArrayList<>();
    private boolean metAny;

    KnownFiles(DatasetWriter writer, Walker walker, ScanSettings settings) {
        this.walker = walker;
        this.prunes = settings.prunes();
        this.guardsEmptyRoots = prunes && !settings.allowsEmpty();
        this.storesPoms = !writer.manifest().absentTables().contains("poms");
        this.firstKeptId = settings.rereads() ? writer.manifest().firstCurrentArchiveId() : 0;
        this.loose = new LooseArchives(walker, prunes);
        Snapshot snapshot = writer.snapshot();
        Map<String, String> realPaths = settings.realPaths();
        this.named = List.copyOf(realPaths.values());
        named.forEach(emptyRoots::watch);
        for (HistoryEntry earlier : writer.manifest().history()) {
            earlier.paths().forEach((named, real) -> {
                if (realPaths.containsKey(named)
                        && realPaths.values().stream()
                                .noneMatch(now -> (real + "/").startsWith(InputFile.key(now, "")))) {
                    formerRoots.put(real, realPaths.get(named));
                }
            });
        }
        forEachFile(snapshot, (archiveId, root, path, stamp, isPom) -> {
            if (count == archiveIds.length) {
                archiveIds = Arrays.copyOf(archiveIds, count + count / 2);
                stamps = Arrays.copyOf(stamps, archiveIds.length);
            }
            loose.add(archiveId, root, path);
            emptyRoots.watch(root);
            archiveIds[count] = archiveId;
            stamps[count] = stamp == null ? 0 : stamp;
            mustRetry.set(count, stamp == null);
            places.putIfAbsent(digest(InputFile.key(root, path)), ++count);
        });
        loose.locateClasses(snapshot, settings.hasGlobs());
    }

    /** Walks, and hands over the work that each new or changed file needs. {@code beforeEach} may throw to stop that. */
    void walk(Runnable beforeEach, Consumer<Work> consumer) {
        // Pruning turns a file that cannot be read into an error, which must wait until its root shows a sign of life:
        // the root may be all links to a disk that is not mounted.
        List<InputFile> inDoubt = new ArrayList<>();
        walker.walk(file -> {
            beforeEach.run();
            if (file.isPom() && !storesPoms) {
                return;
            }
            metAny = true;
            if (!file.isOutOfReach()) {
                emptyRoots.met(file.key());
            } else if (guardsEmptyRoots && hasGoodRows(file) && emptyRoots.holds(file.key())) {
                inDoubt.add(file);
                return;
            }
            meet(file).ifPresent(consumer);
        });
        inDoubt.removeIf(file -> emptyRoots.holds(file.key()));
        inDoubt.forEach(file -> meet(file).ifPresent(consumer));
    }

    private boolean hasGoodRows(InputFile file) {
        int place = placeOf(file);
        return place >= 0 && !mustRetry.get(place);
    }

    private int placeOf(InputFile file) {
        return count == 0 ? -1 : (int) places.get(digest(file.key())) - 1;
    }

    /** Notes that the walk met a file, and returns the work that it needs, which is none if it is unchanged. */
    private Optional<Work> meet(InputFile file) {
        int place = placeOf(file);
        Optional<String> objection = loose.meet(file);
        objection.ifPresent(warnings::add);
        if (place < 0) {
            return objection.isPresent() ? Optional.empty() : Optional.of(new Work(file, WorkQueue.REPLACES_NOTHING));
        }
        if (file.isOutOfReach() && !mustRetry.get(place) && !prunes) {
            // Like a link to a disk that is not mounted: its rows are good, and it counts as missing.
            return Optional.empty();
        }
        met.set(place);
        if (objection.isPresent()) {
            return Optional.empty();
        }
        if (mustRetry.get(place) || stamps[place] != file.changeStamp() || archiveIds[place] < firstKeptId) {
            return Optional.of(new Work(file, archiveIds[place]));
        }
        unchanged.add(file.isPom() ? 0 : 1);
        return Optional.empty();
    }

    /** Returns how many of the archives met so far were unchanged. Any thread may ask. */
    long unchanged() {
        return unchanged.sum();
    }

    /** Sorts out the stored files that the walk did not meet. It must have ended. */
    Gone gone(Snapshot latest) {
        IdSet unmet = new IdSet();
        for (int place = met.nextClearBit(0); place < count; place = met.nextClearBit(place + 1)) {
            unmet.add(archiveIds[place]);
        }
        Gone gone = new Gone(new IdSet(), new IdSet(), new IdSet());
        Set<String> otherRoots = new TreeSet<>();
        Set<String> spared = new TreeSet<>();
        if (unmet.size() > 0) {
            forEachFile(latest, (archiveId, root, path, stamp, isPom) -> {
                if (!unmet.contains(archiveId)) {
                    return;
                }
                String key = InputFile.key(root, path);
                String successor = formerRoots.getOrDefault(root, formerRoots.get(key));
                if (loose.isSuperseded(root, path) || walker.isCountedElsewhere(root, path)) {
                    gone.obsolete.add(archiveId);
                } else if (walker.covers(root, path)) {
                    gone.add(archiveId, path, isPom);
                    emptyRoots.missed(key);
                } else if (successor == null) {
                    otherRoots.add(root);
                } else if (prunes && walker.hasFailedListing()) {
                    spared.add(root);
                } else {
                    gone.add(archiveId, path, isPom);
                    emptyRoots.missed(successor);
                }
            });
        }
        spared.forEach(root ->
                warnings.add(root + ": not pruned, and its archives still count, since a folder could not be listed"));
        otherRoots.forEach(this::warnIfStale);
        return gone;
    }

    /** Takes a root that this scan did not cover. One file system may have several names, which only the user knows. */
    private void warnIfStale(String root) {
        if (!Addresses.isUri(root) && !Files.exists(PathText.toPath(root))) {
            warnings.add(root + ": no longer exists, and its archives still count;"
                    + " to drop them, make an empty folder there and scan it with --prune --allow-empty");
            return;
        }
        String path = Addresses.pathOf(root);
        if (path.length() > 1 && !named.contains(root)) {
            named.stream()
                    .filter(now -> Addresses.pathOf(now).equals(path))
                    .forEach(now -> warnings.add(now + ": the dataset also has " + root + "; if those are the same"
                            + " files they count twice, so scan into a new folder and keep to one name"));
        }
    }

    /** Returns what the user should know about files that were neither read nor dropped. */
    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the roots that have lost every file, if that forbids pruning. {@link #gone} must have run. */
    List<String> emptiedRoots() {
        return guardsEmptyRoots ? emptyRoots.emptied() : List.of();
    }

    boolean hasMetAny() {
        return metAny;
    }

    private byte[] digest(String key) {
        return sha256.digest(key.getBytes(UTF_8));
    }

    private interface FileVisitor {
        void visit(long archiveId, String root, String path, @Nullable Long changeStamp, boolean isPom);
    }

    private static void forEachFile(Snapshot snapshot, FileVisitor visitor) {
        Tables buffer = new Tables();
        var archives = buffer.archive.archives;
        var columns = List.of(archives.parentArchiveId, archives.root, archives.path, archives.changeStamp);
        snapshot.forEachRowGroup(buffer, archives, columns, () -> {
            @Nullable Object[] stamps = archives.changeStamp.toArray();
            for (int row = 0; row < archives.rowCount(); row++) {
                if (!archives.parentArchiveId.isPresent(row)) {
                    visitor.visit(
                            (Long) archives.owner().boxed(row),
                            (String) archives.root.boxed(row),
                            (String) archives.path.boxed(row),
                            (Long) stamps[row],
                            false);
                }
            }
        });
        var poms = buffer.mirror.poms;
        snapshot.forEachRowGroup(buffer, poms, List.of(poms.root, poms.path, poms.changeStamp), () -> {
            @Nullable Object[] stamps = poms.changeStamp.toArray();
            for (int row = 0; row < poms.rowCount(); row++) {
                visitor.visit(
                        (Long) poms.owner().boxed(row),
                        (String) poms.root.boxed(row),
                        (String) poms.path.boxed(row),
                        (Long) stamps[row],
                        true);
            }
        });
    }
}
