package io.jarquet.dataset.internal.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Inventory;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.parquet.Compressor;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The outcome of checking a dataset. It takes no lock and writes nothing.
 *
 * @param damage each thing that makes the tables wrong or unreadable
 * @param remedy what to do if there is damage
 * @param leftovers each thing that the next writer will put right; none in a damaged dataset, which no writer touches
 */
public record Verification(Manifest manifest, List<String> damage, String remedy, List<String> leftovers) {
    public static Verification run(Path folder) {
        return run(Dataset.open(folder).storage());
    }

    public static Verification run(Storage storage) {
        while (true) {
            Verification found = of(storage, ManifestFile.read(storage));
            // What looks like damage may be a writer's newer commit, which has deleted a file of the one checked.
            if (found.damage.isEmpty() || ManifestFile.read(storage).commit() == found.manifest.commit()) {
                return found;
            }
        }
    }

    private static Verification of(Storage storage, Manifest manifest) {
        List<String> damage = new ArrayList<>();
        for (DataFile file : manifest.liveFiles()) {
            file.checked().findDamage(storage).ifPresent(cause -> damage.add(file.path() + ": " + cause));
        }
        if (damage.isEmpty()) {
            // What the check throws counts as damage, which a missing library is not.
            Compressor.require();
            try {
                damage.addAll(new ReferenceCheck(storage, manifest).run());
            } catch (JarquetException e) {
                damage.add(String.valueOf(e.getMessage()));
            }
        }
        Inventory inventory = Inventory.of(storage, manifest);
        List<String> leftovers = damage.isEmpty() ? leftovers(storage, manifest, inventory) : List.of();
        return new Verification(manifest, damage, inventory.remedy(), leftovers);
    }

    private static List<String> leftovers(Storage storage, Manifest manifest, Inventory inventory) {
        List<String> leftovers = new ArrayList<>();
        for (String path : inventory.strays()) {
            leftovers.add(path + ": not part of the dataset; the next scan or compact deletes it");
        }
        String views;
        try {
            views = inventory.has(Dataset.VIEWS_FILE) ? new String(storage.read(Dataset.VIEWS_FILE), UTF_8) : "";
        } catch (IOException e) {
            throw StorageFailure.reading(storage, Dataset.VIEWS_FILE, e);
        }
        if (!manifest.liveFiles().stream().map(DataFile::path).allMatch(views::contains)) {
            leftovers.add(Dataset.VIEWS_FILE + ": missing or out of date; the next scan or compact writes it again");
        }
        return leftovers;
    }
}
