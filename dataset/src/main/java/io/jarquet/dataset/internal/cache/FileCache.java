package io.jarquet.dataset.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/**
 * A folder of data files that have been fetched and checked, of any datasets. When it is full, the one that was used
 * longest ago goes first.
 *
 * <p>Processes share it without a lock. A reader sees a file through a hard link in its own {@link Replica}, so dropping
 * the file here takes it from nobody. Its room is then free only once those replicas are closed.
 */
public final class FileCache {
    private final Path folder;
    private final Path files;
    private final long limitBytes;

    public FileCache(Path folder, long limitBytes) {
        this.folder = folder;
        this.files = folder.resolve("files");
        this.limitBytes = limitBytes;
    }

    /** Starts a local stand-in for one commit of a dataset. It has no data file until it is asked to fetch some. */
    public Replica open(Storage remote, Manifest manifest) {
        try {
            Files.createDirectories(files);
            return Replica.in(Files.createDirectories(folder.resolve("replicas")), this, remote, manifest);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    long limitBytes() {
        return limitBytes;
    }

    /** Links a file to {@code target} if the cache has it, and notes that it was used. */
    boolean lend(Storage remote, DataFile file, Path target) throws IOException {
        Path kept = placeOf(remote, file);
        try {
            Files.createLink(target, kept);
        } catch (NoSuchFileException e) {
            return false;
        }
        if (Files.size(target) != file.bytes()) {
            Files.delete(target);
            Files.deleteIfExists(kept);
            return false;
        }
        touch(target);
        return true;
    }

    /** Takes in a file that has been checked and synced. */
    void keep(Storage remote, DataFile file, Path fetched) throws IOException {
        touch(fetched);
        try {
            Files.createLink(placeOf(remote, file), fetched);
        } catch (FileAlreadyExistsException ignored) {
            // Another reader has fetched it meanwhile.
        }
    }

    /** Drops files until this many more bytes fit. */
    void makeRoom(long bytes) throws IOException {
        record Kept(Path path, long size, FileTime used) {}
        List<Kept> all = new ArrayList<>();
        for (String name : new LocalStorage(files).list("")) {
            try {
                var file = Files.readAttributes(files.resolve(name), BasicFileAttributes.class);
                all.add(new Kept(files.resolve(name), file.size(), file.lastModifiedTime()));
            } catch (NoSuchFileException ignored) {
                // Another reader has dropped it since the listing.
            }
        }
        all.sort(Comparator.comparing(Kept::used).reversed());
        long total = bytes;
        for (Kept file : all) {
            total += file.size();
            if (total > limitBytes) {
                Files.deleteIfExists(file.path());
            }
        }
    }

    JarquetException failure(IOException cause) {
        return new JarquetException(
                "%s: cannot keep fetched files here (%s); the cache needs free space and hard links"
                        .formatted(folder, StorageFailure.reason(cause)),
                cause);
    }

    /** Links share their time. Access times would not do, since many disks are mounted without them. */
    private static void touch(Path file) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
    }

    /** The size and checksum tell apart the files of two datasets that have had one address. */
    private Path placeOf(Storage remote, DataFile file) {
        String identity = String.join("\n", remote.name(), file.path(), Long.toString(file.bytes()), file.crc32c());
        return files.resolve(UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
    }
}
