package io.jarquet.catalog.internal.jdk;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where Jarquet keeps what it can make again. */
public final class CacheFolder {
    private CacheFolder() {}

    /** Returns null if the user has no home. Java's {@code user.home} ignores HOME, and is "?" without a passwd entry. */
    public static @Nullable Path find() {
        String own = System.getProperty("jarquet.cache", System.getenv("JARQUET_CACHE"));
        if (own != null && !own.isEmpty()) {
            return Path.of(own);
        }
        Path shared = ifAbsolute(System.getenv("XDG_CACHE_HOME"));
        if (shared != null) {
            return shared.resolve("jarquet");
        }
        Path home = ifAbsolute(System.getenv("HOME"));
        if (home == null && !System.getProperty("user.home").equals("?")) {
            home = ifAbsolute(System.getProperty("user.home"));
        }
        return home == null ? null : home.resolve(".cache").resolve("jarquet");
    }

    private static @Nullable Path ifAbsolute(@Nullable String folder) {
        return folder != null && Path.of(folder).isAbsolute() ? Path.of(folder) : null;
    }
}
