package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.JarquetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** The latest commit of a dataset on a local disk, as of the moment when it was opened. */
public record Dataset(Path folder, Manifest manifest) {
    /** The views and macros over the live files, for other DuckDB clients. */
    public static final String VIEWS_FILE = "views.sql";

    /** Reads {@code dataset.json}, or throws a {@link JarquetException} that says why this is not a dataset. */
    public static Dataset open(Path folder) {
        if (Files.notExists(folder.resolve(Manifest.FILE_NAME)) || !Files.isDirectory(folder)) {
            String cause = Files.isDirectory(folder)
                    ? "it has no " + Manifest.FILE_NAME
                    : Files.exists(folder) ? "it is a file, and a dataset is a folder" : "there is no such folder";
            throw new JarquetException(
                    "%s: not a dataset (%s); `jarquet scan PATH -o DATASET` makes one".formatted(folder, cause));
        }
        return new Dataset(folder, ManifestFile.read(new LocalStorage(ExactPaths.requireUtf8(folder))));
    }

    /** Runs {@code reader} on the latest commit, and again if it fails after a writer has replaced that commit. */
    public static <T> T read(Path folder, Function<Dataset, T> reader) {
        Dataset dataset = open(folder);
        while (true) {
            try {
                return reader.apply(dataset);
            } catch (JarquetException e) {
                Dataset latest = open(folder);
                if (latest.manifest.commit() == dataset.manifest.commit()) {
                    throw e;
                }
                dataset = latest;
            }
        }
    }

    public Storage storage() {
        return new LocalStorage(folder);
    }

    public Snapshot snapshot() {
        return new Snapshot(storage(), manifest.tables());
    }
}
