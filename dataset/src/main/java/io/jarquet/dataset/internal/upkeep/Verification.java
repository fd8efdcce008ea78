package io.jarquet.dataset.internal.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.parquet.Compressor;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The outcome of checking a dataset. It takes no lock and writes nothing.
 *
 * @param damage each thing that makes the tables wrong or unreadable
 * @param leftovers each thing that the next writer will put right
 */
public record Verification(Manifest manifest, List<String> damage, List<String> leftovers) {
    public static Verification run(Path folder) {
        while (true) {
            Verification found = of(Dataset.open(folder));
            // What looks like damage may be a writer's newer commit, which has deleted a file of the one checked.
            if (found.damage.isEmpty() || Dataset.open(folder).manifest().commit() == found.manifest.commit()) {
                return found;
            }
        }
    }

    private static Verification of(Dataset dataset) {
        Storage storage = dataset.storage();
        List<String> damage = new ArrayList<>();
        Set<String> live = new HashSet<>();
        for (List<DataFile> files : dataset.manifest().tables().values()) {
            for (DataFile file : files) {
                live.add(file.path());
                file.findDamage(storage).ifPresent(cause -> damage.add(file.path() + ": " + cause));
            }
        }
        if (damage.isEmpty()) {
            // What the check throws counts as damage, which a missing library is not.
            Compressor.require();
            try {
                damage.addAll(new ReferenceCheck(dataset).run());
            } catch (JarquetException e) {
                damage.add(String.valueOf(e.getMessage()));
            }
        }
        try {
            return new Verification(dataset.manifest(), damage, leftovers(storage, live));
        } catch (IOException e) {
            throw StorageFailure.reading(storage, "its folders", e);
        }
    }

    private static List<String> leftovers(Storage storage, Set<String> live) throws IOException {
        List<String> leftovers = new ArrayList<>();
        for (Table table : new Tables().all()) {
            for (String name : storage.list(table.name())) {
                String path = table.name() + "/" + name;
                if (name.endsWith(".parquet") && !live.contains(path)) {
                    leftovers.add(path + ": not part of the dataset; the next scan or compact deletes it");
                }
            }
        }
        String views = "";
        if (storage.list("").contains(Dataset.VIEWS_FILE)) {
            try (var in = Channels.newInputStream(storage.open(Dataset.VIEWS_FILE))) {
                views = new String(in.readAllBytes(), UTF_8);
            }
        }
        if (!live.stream().allMatch(views::contains)) {
            leftovers.add(Dataset.VIEWS_FILE + ": missing or out of date; the next scan or compact writes it again");
        }
        return leftovers;
    }
}
