package io.jarquet.dataset.internal.cache;

import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A temporary folder that looks like a remote dataset, with only the files and {@linkplain PartialFile row groups} that
 * have been asked for. They stay until it is closed, whatever happens to the dataset or the cache.
 *
 * <p>A fetch throws a {@link JarquetException} if it would take the replica past the cache's limit, or if a file is
 * damaged or has gone, as it may after a newer commit.
 */
public final class Replica implements AutoCloseable {
    /** Neighbouring row groups are fetched together up to this size, which is the most that an interruption loses. */
    private static final long STRETCH_BYTES = 16 << 20;

    /** Hears, several times a second while a fetch lasts, of all the bytes that this replica has fetched. It may throw. */
    public interface Progress {
        void fetched(long bytes);
    }

    private final ReplicaFolder folder;
    private final FileCache cache;
    private final BlockSource source;
    private final Transfers transfers;
    private final AtomicLong fetches = new AtomicLong();
    private final Map<CheckedFile, PartialFile> opened = new ConcurrentHashMap<>();

    Replica(ReplicaFolder folder, FileCache cache, Storage remote, Progress progress) {
        BlockSource source = new BlockSource(remote);
        this.folder = folder;
        this.cache = cache;
        this.source = source;
        this.transfers = new Transfers(() -> progress.fetched(source.fetchedBytes()));
    }

    public Path folder() {
        return folder.path();
    }

    /** Counts the calls of {@link #fetch} that have ended, and that had something to look for. */
    public long fetches() {
        return fetches.get();
    }

    /** Returns whether a fetch has found this file gone or damaged. */
    public boolean isLost(CheckedFile file) {
        return source.isLost(file);
    }

    /** Puts these files in the folder, under their paths, with at least their footers. */
    public void open(Collection<CheckedFile> files) {
        if (opened.keySet().containsAll(files)) {
            return;
        }
        transfers.inTurn(cache, () -> {
            List<Transfers.Task> tasks = new ArrayList<>();
            long bytes = 0;
            for (CheckedFile file : files) {
                if (!opened.containsKey(file) && !borrow(file)) {
                    tasks.add(() -> start(file));
                    bytes += PartialFile.hasParts(file) ? BlockChecksums.BLOCK_BYTES : file.bytes();
                }
            }
            run(tasks, bytes);
        });
    }

    /** Returns the row groups of an open file that are not known to be there. */
    public BitSet absent(CheckedFile file) {
        return partOf(file).absent();
    }

    public long absentBytes(CheckedFile file) {
        return partOf(file).bytesOf(absent(file));
    }

    /** Fetches what is absent of these row groups of open files. */
    public void fetch(Map<CheckedFile, BitSet> rowGroups) {
        transfers.inTurn(cache, () -> {
            try {
                fetchInTurn(rowGroups);
            } finally {
                fetches.addAndGet(rowGroups.isEmpty() ? 0 : 1);
            }
        });
    }

    private void fetchInTurn(Map<CheckedFile, BitSet> rowGroups) throws IOException {
        List<Transfers.Task> tasks = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<CheckedFile, BitSet> entry : rowGroups.entrySet()) {
            PartialFile part = partOf(entry.getKey());
            BitSet wanted = part.absent();
            wanted.and(entry.getValue());
            part.lookAgain(wanted);
            wanted.and(part.absent());
            bytes += part.bytesOf(wanted);
            while (!wanted.isEmpty()) {
                BitSet stretch = firstStretch(part, wanted);
                wanted.andNot(stretch);
                tasks.add(() -> {
                    part.fetch(source, stretch.nextSetBit(0), stretch.length());
                    cache.count(kept(part.file()), part.bytesOf(stretch));
                });
            }
        }
        run(tasks, bytes);
    }

    private static BitSet firstStretch(PartialFile part, BitSet wanted) {
        BitSet stretch = new BitSet();
        for (int i = wanted.nextSetBit(0); wanted.get(i) && part.bytesOf(stretch) < STRETCH_BYTES; i++) {
            stretch.set(i);
        }
        return stretch;
    }

    private boolean borrow(CheckedFile file) throws IOException {
        Path place = placeOf(file);
        Files.createDirectories(place.getParent());
        // A dataset that was replaced may have given the name to another file.
        opened.keySet().removeIf(other -> other.path().equals(file.path()));
        Files.deleteIfExists(place);
        if (!cache.lend(kept(file), file.bytes(), place)) {
            return false;
        }
        opened.put(file, new PartialFile(file, place));
        return true;
    }

    private void start(CheckedFile file) throws IOException {
        cache.keep(kept(file), placeOf(file), PartialFile.start(source, file, placeOf(file)));
        opened.put(file, new PartialFile(file, placeOf(file)));
    }

    private void run(List<Transfers.Task> tasks, long bytes) throws IOException {
        if (tasks.isEmpty()) {
            return;
        }
        long needed = bytes;
        for (CheckedFile file : opened.keySet()) {
            needed += file.bytes() - absentBytes(file);
        }
        if (needed > cache.limitBytes()) {
            throw new JarquetException(source.storage().name() + ": this needs at least " + needed
                    + " bytes of it on this machine, and the cache may hold " + cache.limitBytes()
                    + "; raise JARQUET_CACHE_SIZE");
        }
        cache.makeRoom(bytes, inUse());
        transfers.runAll(tasks);
        // Other readers may have filled the same room.
        cache.makeRoom(0, inUse());
    }

    private Set<Path> inUse() {
        Set<Path> inUse = new HashSet<>();
        opened.keySet().forEach(file -> inUse.add(kept(file)));
        return inUse;
    }

    private PartialFile partOf(CheckedFile file) {
        return Objects.requireNonNull(opened.get(file), file.path());
    }

    private Path kept(CheckedFile file) {
        return cache.placeOf(source.storage(), file);
    }

    private Path placeOf(CheckedFile file) {
        return folder.path().resolve(file.path());
    }

    @Override
    public void close() {
        transfers.close();
        folder.discard();
    }
}
