package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a listing of a dataset's folder shows, set against a manifest. It reads no file, and knows only the top of the
 * folder, the staged files and the manifest's own tables: anything else, such as an index, is no writer's to delete.
 */
public final class Inventory {
    private final Storage storage;
    private final Manifest manifest;
    private final Map<String, Long> sizes;

    private Inventory(Storage storage, Manifest manifest, Map<String, Long> sizes) {
        this.storage = storage;
        this.manifest = manifest;
        this.sizes = sizes;
    }

    public static Inventory of(Storage storage, Manifest manifest) {
        Set<String> folders = new HashSet<>(List.of("", Staging.FOLDER));
        // Before the first commit, a writer with other options may have left files of any table.
        folders.addAll(
                manifest.commit() == 0
                        ? new Tables().all().stream().map(Table::name).toList()
                        : manifest.tables().keySet());
        try {
            return new Inventory(storage, manifest, storage.sizes(folders));
        } catch (IOException e) {
            throw new JarquetException(
                    "%s: cannot list the dataset's files (%s)".formatted(storage.name(), StorageFailure.reason(e)), e);
        }
    }

    public boolean has(String path) {
        return sizes.containsKey(path);
    }

    /** Returns a line for each live file that is missing or has the wrong size. */
    public List<String> damage() {
        List<String> damage = new ArrayList<>();
        for (DataFile file : manifest.liveFiles()) {
            Long size = sizes.get(file.path());
            if (size == null) {
                damage.add(file.path() + ": no such file");
            } else {
                file.checked().checkSize(size).ifPresent(cause -> damage.add(file.path() + ": " + cause));
            }
        }
        return damage;
    }

    /** Returns this inventory, or throws a {@link JarquetException} if it shows {@link #damage}. */
    public Inventory requireWhole() {
        List<String> damage = damage();
        if (!damage.isEmpty()) {
            String more = damage.size() == 1 ? "" : "; `jarquet verify` lists " + (damage.size() - 1) + " more";
            throw new JarquetException(
                    "%s: the dataset is damaged (%s%s); %s".formatted(storage.name(), damage.get(0), more, remedy()));
        }
        return this;
    }

    /** Returns what to do about damage. Files that are missing beside files that are unknown suggest a stale manifest. */
    public String remedy() {
        boolean lacksFiles = !manifest.liveFiles().stream().allMatch(file -> has(file.path()));
        return lacksFiles && !strays().isEmpty()
                ? "if %s is an older copy, put the latest one back; otherwise %s"
                        .formatted(Manifest.FILE_NAME, StorageFailure.REMEDY)
                : StorageFailure.REMEDY;
    }

    public boolean hasStaged() {
        return sizes.keySet().stream().anyMatch(Inventory::isStaged);
    }

    /** Returns the Parquet files in the tables' folders that are not live. */
    public List<String> strays() {
        Set<String> live = new HashSet<>();
        manifest.liveFiles().forEach(file -> live.add(file.path()));
        return sizes.keySet().stream()
                .filter(path -> path.contains("/") && path.endsWith(".parquet"))
                .filter(path -> !isStaged(path) && !live.contains(path))
                .toList();
    }

    private static boolean isStaged(String path) {
        return path.startsWith(Staging.FOLDER + "/");
    }
}
