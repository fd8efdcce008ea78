package io.jarquet.catalog.internal.engine;

import io.jarquet.schema.JarquetException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The one folder in which a database writes. Like every file that a question makes, it is outside the dataset. */
public final class Scratch {
    private Scratch() {}

    /** Makes a folder below {@code named}, or below the system's temporary folder if that is null. */
    static Path create(@Nullable Path dataset, @Nullable Path named) {
        Path parent = named == null ? Path.of(System.getProperty("java.io.tmpdir")) : named;
        try {
            resolveOutside(dataset, parent);
            return Files.createTempDirectory(
                            Files.isDirectory(parent) ? parent : Files.createDirectories(parent), "jarquet-")
                    .toAbsolutePath();
        } catch (IOException e) {
            throw new JarquetException(parent + ": cannot spill there (" + e + "); name a folder with --spill-dir", e);
        }
    }

    /** Returns the real path of a file that need not exist yet, unless it is in the dataset. */
    public static Path resolveOutside(@Nullable Path dataset, Path file) throws IOException {
        Path real = realPath(file.toAbsolutePath());
        if (dataset != null && real.startsWith(realPath(dataset.toAbsolutePath()))) {
            throw new JarquetException(
                    file + ": is inside the dataset, which holds only its own files; name a place outside " + dataset);
        }
        return real;
    }

    /** Deletes what is still there, and follows no link. */
    static void delete(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child.toPath());
        }
        path.toFile().delete();
    }

    private static Path realPath(Path path) throws IOException {
        Path parent = path.getParent();
        return parent == null || Files.exists(path)
                ? path.toRealPath()
                : realPath(parent).resolve(path.getFileName()).normalize();
    }
}
