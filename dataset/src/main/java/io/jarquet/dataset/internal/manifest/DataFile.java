package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;

/**
 * One live Parquet file of a table.
 *
 * @param path relative to the dataset, such as {@code classes/000001-9f86d081884c7d65.parquet}
 * @param columns how many of the table's columns it has; those that were added since are NULL
 * @param crc32c the checksum of the whole file, in hex
 * @param minId the least value of the table's first column, or 0 if there are no rows
 * @param maxId the greatest one
 */
public record DataFile(String path, long rows, int columns, long bytes, String crc32c, long minId, long maxId)
        implements Serializable {
    /** Returns the same file under another name. */
    public DataFile at(String otherPath) {
        return new DataFile(otherPath, rows, columns, bytes, crc32c, minId, maxId);
    }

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
        try (var in = new CheckedInputStream(Channels.newInputStream(storage.open(path)), new CRC32C())) {
            return checkSize(in.transferTo(target))
                    .or(() -> toHex(in.getChecksum()).equals(crc32c)
                            ? Optional.empty()
                            : Optional.of("its checksum is not the one that was committed"));
        }
    }

    Optional<String> checkSize(long size) {
        return size == bytes
                ? Optional.empty()
                : Optional.of("has " + size + " bytes, and " + bytes + " were committed");
    }

    /** Returns a checksum as {@link #crc32c} holds it. */
    public static String toHex(Checksum checksum) {
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
