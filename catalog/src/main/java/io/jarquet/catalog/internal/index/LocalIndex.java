package io.jarquet.catalog.internal.index;

import io.jarquet.dataset.internal.storage.LocalStorage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The index of a dataset on this machine. */
public final class LocalIndex implements IndexFolder {
    private final Path folder;

    public LocalIndex(Path dataset) {
        this.folder = dataset.resolve(NAME);
    }

    @Override
    public String name() {
        return folder.toString();
    }

    @Override
    public Path path() {
        return folder;
    }

    @Override
    public @Nullable String readManifest() {
        Path file = folder.resolve(IndexManifest.FILE_NAME);
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return Files.exists(file) ? "" : null;
        }
    }

    @Override
    public boolean isSound(IndexFile file) {
        return file.isSound(folder);
    }

    @Override
    public boolean hasItsChecksum(IndexFile file) {
        return file.hasItsChecksum(folder);
    }

    @Override
    public void offer(List<IndexFile> files) {
        // DuckDB reads them where they are.
    }

    @Override
    public Optional<Closeable> tryLock() throws IOException {
        FileChannel lock = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean isHeld = false;
        try {
            isHeld = lock.tryLock() != null;
            return isHeld ? Optional.of(lock) : Optional.empty();
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        } finally {
            if (!isHeld) {
                lock.close();
            }
        }
    }

    @Override
    public Optional<IndexFile> recheck(IndexFile file) throws IOException {
        return isSound(file) ? Optional.of(file.restamped(folder)) : Optional.empty();
    }

    @Override
    public void publish(IndexFile file) {
        // It is in its place already.
    }

    @Override
    public void replaceManifest(String text) throws IOException {
        Path aside = Files.writeString(folder.resolve(IndexManifest.FILE_NAME + ".tmp"), text);
        Files.move(aside, folder.resolve(IndexManifest.FILE_NAME), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public List<String> list() throws IOException {
        return new LocalStorage(folder).list("");
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
    }
}
