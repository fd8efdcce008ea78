package io.jarquet.dataset.internal.commit;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names one writer's data files, as in {@code classes/000042-9f86d081884c7d65.parquet}. The random part is the writer's
 * own, so a process that has lost its lock and does not know it yet can never overwrite its successor's files.
 */
final class FileNames {
    private final String writer = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    private final AtomicLong nextNumber;

    FileNames(long firstNumber) {
        nextNumber = new AtomicLong(firstNumber);
    }

    /** Any thread may call this. */
    String next(String table) {
        return String.format(Locale.ROOT, "%s/%06d-%s.parquet", table, nextNumber.getAndIncrement(), writer);
    }

    long nextNumber() {
        return nextNumber.get();
    }
}
