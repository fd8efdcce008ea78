package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.JarquetException;
import java.nio.file.Files;
import java.nio.file.Path;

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
            throw ManifestFile.noDataset(folder.toString(), cause);
        }
        return new Dataset(folder, ManifestFile.read(new LocalStorage(ExactPaths.requireUtf8(folder))));
    }

    public Storage storage() {
        return new LocalStorage(folder);
    }

    public Snapshot snapshot() {
        return new Snapshot(storage(), manifest.tables());
    }
}
