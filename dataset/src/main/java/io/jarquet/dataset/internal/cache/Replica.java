package io.jarquet.dataset.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * A temporary folder that looks like one commit of a remote dataset, with only the files that have been asked for. They
 * stay until it is closed, whatever happens to the dataset or the cache.
 */
public final class Replica implements AutoCloseable {
    /** Follows a fetch, which it may end by throwing. It hears nothing if every file was in the cache. */
    public interface Progress {
        void fetched(long bytes, long totalBytes);
    }

    private final FileCache cache;
    private final Storage remote;
    private final Dataset dataset;
    private final Closeable lock;
    private final Set<DataFile> present = new HashSet<>();

    private Replica(FileCache cache, Storage remote, Dataset dataset, Closeable lock) {
        this.cache = cache;
        this.remote = remote;
        this.dataset = dataset;
        this.lock = lock;
    }

    static Replica in(Path parent, FileCache cache, Storage remote, Manifest manifest) throws IOException {
        deleteAbandoned(parent);
        Path folder = Files.createTempDirectory(parent, "");
        Closeable lock = new LocalStorage(folder).tryLock().orElseThrow();
        Replica replica = new Replica(cache, remote, new Dataset(folder, manifest), lock);
        try {
            Files.writeString(folder.resolve(Manifest.FILE_NAME), ManifestFile.toText(manifest), UTF_8);
        } catch (IOException e) {
            replica.close();
            throw e;
        }
        return replica;
    }

    /** Returns the folder and its manifest, which names the files that have not been fetched too. */
    public Dataset dataset() {
        return dataset;
    }

    /**
     * Puts these files in the folder, under their paths. Those that the cache lacks are fetched, and checked against their
     * sizes and checksums.
     *
     * @throws JarquetException if they and the earlier ones exceed the cache's limit, or if one is damaged or has gone,
     *     as it may after a newer commit; {@link ManifestFile#withLatest} then starts over
     */
    public synchronized void fetch(Collection<DataFile> files, Progress progress) {
        Set<DataFile> wanted = new LinkedHashSet<>(files);
        wanted.removeAll(present);
        long needed = bytes(present) + bytes(wanted);
        if (needed > cache.limitBytes()) {
            throw new JarquetException(
                    remote.name() + ": this needs " + needed + " bytes of it on this machine, and the"
                            + " cache may hold " + cache.limitBytes() + "; allow a larger cache");
        }
        try {
            List<DataFile> lacking = new ArrayList<>();
            for (DataFile file : wanted) {
                Files.createDirectories(placeOf(file).getParent());
                if (cache.lend(remote, file, placeOf(file))) {
                    present.add(file);
                } else {
                    lacking.add(file);
                }
            }
            downloadAll(lacking, progress);
            // Other readers may have filled the same room, or the limit may be lower than it was.
            cache.makeRoom(0);
        } catch (IOException e) {
            throw cache.failure(e);
        } catch (UncheckedIOException e) {
            throw cache.failure(Objects.requireNonNull(e.getCause()));
        }
    }

    private void downloadAll(List<DataFile> files, Progress progress) throws IOException {
        long total = bytes(files);
        long[] done = {0};
        cache.makeRoom(total);
        for (DataFile file : files) {
            try {
                download(file, count -> progress.fetched(done[0] += count, total));
                cache.keep(remote, file, placeOf(file));
                present.add(file);
            } finally {
                if (!present.contains(file)) {
                    Files.deleteIfExists(placeOf(file));
                }
            }
        }
    }

    private void download(DataFile file, LongConsumer written) throws IOException {
        try (OutputStream out = dataset.storage().create(file.path())) {
            Optional<String> damage;
            try {
                damage = file.copy(remote, new Counted(out, written));
            } catch (IOException e) {
                throw StorageFailure.reading(remote, file.path(), e);
            }
            if (damage.isPresent()) {
                throw StorageFailure.reading(remote, file.path(), new IOException(damage.get()));
            }
        }
    }

    @Override
    public void close() {
        discard(dataset.folder(), lock);
    }

    /** A replica's lock ends with its process. One with no manifest yet may be about to take its lock. */
    private static void deleteAbandoned(Path parent) throws IOException {
        for (String name : new LocalStorage(parent).list("")) {
            Path folder = parent.resolve(name);
            try {
                if (Files.exists(folder.resolve(Manifest.FILE_NAME))) {
                    new LocalStorage(folder).tryLock().ifPresent(lock -> discard(folder, lock));
                }
            } catch (IOException ignored) {
                // Its owner, or another reader, is deleting it.
            }
        }
    }

    /** The data files go first, so that what an interruption leaves either has its manifest or takes no room. */
    private static void discard(Path folder, Closeable lock) {
        try {
            List<Path> paths;
            try (lock;
                    Stream<Path> tree = Files.walk(folder)) {
                paths = tree.sorted(Comparator.comparingInt(Path::getNameCount).reversed())
                        .toList();
            }
            for (Path path : paths) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException ignored) {
            // The next reader tries again.
        }
    }

    private Path placeOf(DataFile file) {
        return dataset.folder().resolve(file.path());
    }

    private static long bytes(Collection<DataFile> files) {
        return files.stream().mapToLong(DataFile::bytes).sum();
    }

    /** Its failures are unchecked, which tells a full disk here from a failure to read the dataset. */
    private static final class Counted extends OutputStream {
        private final OutputStream out;
        private final LongConsumer written;

        Counted(OutputStream out, LongConsumer written) {
            this.out = out;
            this.written = written;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            written.accept(length);
        }
    }
}
