package io.jarquet.catalog.internal.index;

import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.DataFile;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one model for one run.
 *
 * @param definition the digest of what the model meant when they were worked out
 * @param inputs for a model about the whole corpus, the digest of the tables that it read; otherwise nothing
 * @param path the name in the index's folder
 * @param blockCrc32c as {@link BlockChecksums#blocks} gives it
 * @param stamp when the file last changed, as the system says; no program can set that back
 */
public record IndexFile(
        String model,
        int run,
        String definition,
        String inputs,
        String path,
        long bytes,
        String crc32c,
        @Nullable String blockCrc32c,
        long stamp) {
    /** Reading this much takes no longer than a look-up in it. */
    private static final long ALWAYS_READ_BYTES = 1 << 20;

    /** Describes a file that has just been written. */
    public static IndexFile of(String model, int run, String definition, String inputs, Path file) throws IOException {
        BlockChecksums checksums = checksums(file);
        return new IndexFile(
                model,
                run,
                definition,
                inputs,
                file.getFileName().toString(),
                Files.size(file),
                DataFile.toHex(checksums),
                checksums.blocks(),
                stamp(file));
    }

    /** Returns whether the file is as it was written. A large one is read only if something has touched it since. */
    boolean isSound(Path folder) {
        return (bytes > ALWAYS_READ_BYTES && isUntouched(folder)) || hasItsChecksum(folder);
    }

    boolean hasItsChecksum(Path folder) {
        try {
            Path file = folder.resolve(path);
            return Files.size(file) == bytes && DataFile.toHex(checksums(file)).equals(crc32c);
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns this with the stamp that the file has now, as after a copy. */
    IndexFile restamped(Path folder) throws IOException {
        return new IndexFile(
                model, run, definition, inputs, path, bytes, crc32c, blockCrc32c, stamp(folder.resolve(path)));
    }

    private boolean isUntouched(Path folder) {
        try {
            Path file = folder.resolve(path);
            return Files.size(file) == bytes && stamp(file) == stamp;
        } catch (IOException e) {
            return false;
        }
    }

    private static long stamp(Path file) throws IOException {
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        return ((FileTime) Files.getAttribute(file, isUnix ? "unix:ctime" : "lastModifiedTime"))
                .to(TimeUnit.NANOSECONDS);
    }

    /** A channel would take a thread's interruption for damage. */
    private static BlockChecksums checksums(Path file) throws IOException {
        var crc = new BlockChecksums();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = new FileInputStream(file.toFile())) {
            for (int length; (length = in.read(buffer)) > 0; ) {
                crc.update(buffer, 0, length);
            }
        }
        return crc;
    }
}
