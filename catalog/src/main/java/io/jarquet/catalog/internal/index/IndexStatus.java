package io.jarquet.catalog.internal.index;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.models.internal.model.Models;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What there is of a dataset's index. Finding that out needs no DuckDB.
 *
 * @param fault what keeps questions from reading all of it, such as "has no index"; null if nothing does
 */
public record IndexStatus(int files, long bytes, @Nullable String fault) {
    public static IndexStatus of(Manifest tables, IndexFolder folder) {
        IndexReader reader = new IndexReader(tables, folder, new Models());
        reader.storable().forEach(reader::rowsOf);
        IndexManifest manifest = IndexManifest.parse(folder.readManifest());
        List<IndexFile> files = manifest == null ? List.of() : manifest.files();
        return new IndexStatus(
                files.size(), files.stream().mapToLong(IndexFile::bytes).sum(), reader.whyMissed());
    }

    /** Reads every file of the index, and returns the paths, below the dataset, of those that are not as written. */
    public static List<String> damagedFiles(IndexFolder folder) {
        String text = folder.readManifest();
        IndexManifest manifest = IndexManifest.parse(text);
        if (manifest == null) {
            return text == null ? List.of() : List.of(IndexFolder.NAME + "/" + IndexManifest.FILE_NAME);
        }
        return manifest.files().stream()
                .filter(file -> !folder.hasItsChecksum(file))
                .map(file -> IndexFolder.NAME + "/" + file.path())
                .toList();
    }
}
