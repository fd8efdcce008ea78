package io.jarquet.dataset.internal.manifest;

import java.io.Serializable;
import java.util.HexFormat;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * One live Parquet file of a table.
 *
 * @param path relative to the dataset, such as {@code classes/000001-9f86d081884c7d65.parquet}
 * @param columns how many of the table's columns it has; those that were added since are NULL
 * @param crc32c the checksum of the whole file, in hex
 * @param blockCrc32c those of its blocks, as {@link BlockChecksums#blocks} gives them; format 1 has none
 * @param minId the least value of the table's first column, or 0 if there are no rows
 * @param maxId the greatest one
 */
public record DataFile(
        String path,
        long rows,
        int columns,
        long bytes,
        String crc32c,
        @Nullable String blockCrc32c,
        long minId,
        long maxId)
        implements Serializable {
    /** Returns the same file under another name. */
    public DataFile at(String otherPath) {
        return new DataFile(otherPath, rows, columns, bytes, crc32c, blockCrc32c, minId, maxId);
    }

    /** Returns what the file's bytes are checked against. */
    public CheckedFile checked() {
        return new CheckedFile(path, bytes, crc32c, blockCrc32c);
    }

    /** Returns a checksum as {@link #crc32c} holds it. */
    public static String toHex(Checksum checksum) {
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
