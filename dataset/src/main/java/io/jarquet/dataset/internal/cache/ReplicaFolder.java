package io.jarquet.dataset.internal.cache;

import io.jarquet.dataset.internal.storage.LocalStorage;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder that is locked while its reader lives, so that the next reader can clear what a killed one left. */
record ReplicaFolder(Path path, Closeable lock) {
    /** A folder without this file may be about to take its lock. */
    private static final String LOCKED = "locked";

    static ReplicaFolder in(Path parent) throws IOException {
        deleteAbandoned(Files.createDirectories(parent));
        Path path = Files.createTempDirectory(parent, "");
        var folder = new ReplicaFolder(path, new LocalStorage(path).tryLock().orElseThrow());
        try {
            Files.createFile(path.resolve(LOCKED));
        } catch (IOException e) {
            folder.discard();
            throw e;
        }
        return folder;
    }

    private static void deleteAbandoned(Path parent) throws IOException {
        for (String name : new LocalStorage(parent).list("")) {
            Path path = parent.resolve(name);
            try {
                if (Files.exists(path.resolve(LOCKED))) {
                    new LocalStorage(path).tryLock().ifPresent(lock -> new ReplicaFolder(path, lock).discard());
                }
            } catch (IOException ignored) {
                // Its owner, or another reader, is deleting it.
            }
        }
    }

    /** The data files go first, so that what an interruption leaves either has its mark or takes no room. */
    void discard() {
        try {
            List<Path> paths;
            try (lock;
                    Stream<Path> tree = Files.walk(path)) {
                paths = tree.sorted(Comparator.comparingInt(Path::getNameCount).reversed())
                        .toList();
            }
            for (Path file : paths) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException ignored) {
            // The next reader tries again.
        }
    }
}
