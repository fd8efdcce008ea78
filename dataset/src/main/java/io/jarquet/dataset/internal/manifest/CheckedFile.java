package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.Optional;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file of a table or of the index, which never changes, with what a manifest says of its bytes.
 *
 * @param path relative to the dataset
 * @param blockCrc32c as {@link BlockChecksums#blocks} gives it; the files of format 1 have none
 */
public record CheckedFile(
        String path, long bytes, String crc32c, @Nullable String blockCrc32c) {
    public static final String OTHER_CHECKSUM = "its checksum is not the one that was committed";

    /** Reads the whole file, and returns how it differs from what was committed, if it does. */
    public Optional<String> findDamage(Storage storage) {
        try {
            return copy(storage, OutputStream.nullOutputStream());
        } catch (IOException e) {
            return Optional.of(StorageFailure.reason(e));
        }
    }

    /** Copies the whole file, and returns how it differs from what was committed, if it does. */
    public Optional<String> copy(Storage storage, OutputStream target) throws IOException {
        var found = new BlockChecksums();
        try (var in = new CheckedInputStream(Channels.newInputStream(storage.open(path)), found)) {
            long size = in.transferTo(target);
            boolean isSame =
                    DataFile.toHex(found).equals(crc32c) && (blockCrc32c == null || blockCrc32c.equals(found.blocks()));
            return checkSize(size).or(() -> isSame ? Optional.empty() : Optional.of(OTHER_CHECKSUM));
        }
    }

    Optional<String> checkSize(long size) {
        return size == bytes
                ? Optional.empty()
                : Optional.of("has " + size + " bytes, and " + bytes + " were committed");
    }
}
