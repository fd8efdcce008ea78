package io.jarquet.catalog.internal.index;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.models.internal.model.Models;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What there is of a dataset's index. Finding that out needs no DuckDB.
 *
 * @param fault what keeps questions from reading all of it, such as "has no index"; null if nothing does
 */
public record IndexStatus(int files, long bytes, @Nullable String fault) {
    public static IndexStatus of(Dataset dataset) {
        Path folder = IndexManifest.folderOf(dataset);
        IndexReader reader = new IndexReader(dataset, new Models());
        reader.storable().forEach(reader::rowsOf);
        List<IndexFile> files = filesIn(folder);
        return new IndexStatus(
                files.size(), files.stream().mapToLong(IndexFile::bytes).sum(), reader.whyMissed());
    }

    /** Reads every file of the index, and returns the paths, below the dataset, of those that are not as written. */
    public static List<String> damagedFiles(Dataset dataset) {
        Path folder = IndexManifest.folderOf(dataset);
        if (Files.exists(folder.resolve(IndexManifest.FILE_NAME)) && IndexManifest.read(folder) == null) {
            return List.of(folder.getFileName() + "/" + IndexManifest.FILE_NAME);
        }
        return filesIn(folder).stream()
                .filter(file -> !file.hasItsChecksum(folder))
                .map(file -> folder.getFileName() + "/" + file.path())
                .toList();
    }

    private static List<IndexFile> filesIn(Path folder) {
        IndexManifest manifest = IndexManifest.read(folder);
        return manifest == null ? List.of() : manifest.files();
    }
}
