package io.jarquet.queries.internal.lock;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The row of the model {@code corpus_digest}.
 *
 * @param leftOut the files that have no checksum
 */
public record Digest(String sha256, long leftOut) {
    public static Digest of(Session session) {
        try (Cursor cursor = session.open("FROM corpus_digest")) {
            List<@Nullable Object> row = Objects.requireNonNull(cursor.next());
            return new Digest(String.valueOf(row.get(0)), (Long) Objects.requireNonNull(row.get(1)));
        }
    }

    /** Returns the digest as it is cited, and what it does not cover. */
    @Override
    public String toString() {
        return "sha256:" + sha256
                + (leftOut == 0
                        ? ""
                        : String.format(Locale.ROOT, " (without unread files and folders of classes: %,d)", leftOut));
    }
}
