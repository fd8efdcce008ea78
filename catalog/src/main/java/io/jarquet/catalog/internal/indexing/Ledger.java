package io.jarquet.catalog.internal.indexing;

import io.jarquet.catalog.internal.index.IndexFile;
import io.jarquet.catalog.internal.index.IndexManifest;
import io.jarquet.catalog.internal.index.Run;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.internal.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs and files of an index while it is being changed. It holds only files that are sound and still mean the same. */
final class Ledger {
    private final Path folder;
    private final List<Model> stored;
    private final String currentTables;
    private final Map<String, String> definitions = new HashMap<>(Map.of(Run.IDS, ""));
    private final Map<String, String> inputs = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private final List<IndexFile> files = new ArrayList<>();
    private @Nullable IndexManifest saved;
    private boolean coversTables;
    private int lastNumber = Run.CORPUS;

    Ledger(Path folder, CommitSources tables, Models models, List<Model> stored) throws IOException {
        this.folder = folder;
        this.stored = stored;
        this.currentTables = tables.digestOfTables();
        for (Model model : stored) {
            definitions.put(model.name(), tables.digestOf(model, models));
            if (model.subject() == null) {
                inputs.put(model.name(), tables.digestOf(models.needsOf(model).tables()));
            }
        }
        IndexManifest found = IndexManifest.read(folder);
        saved = found;
        if (found == null) {
            return;
        }
        for (IndexFile file : found.files()) {
            if (file.definition().equals(definitions.get(file.model()))
                    && file.inputs().equals(inputs.getOrDefault(file.model(), ""))
                    && file.isSound(folder)) {
                files.add(file.restamped(folder));
            }
        }
        runs.addAll(found.runs());
        runs.forEach(run -> lastNumber = Math.max(lastNumber, run.number()));
        List<Run> lost =
                runs.stream().filter(run -> !has(Run.IDS, run.number())).toList();
        remove(lost);
        coversTables = lost.isEmpty() && found.tables().equals(currentTables);
    }

    /** Returns whether the runs are known to have exactly the classes and archives of the tables. */
    boolean coversTables() {
        return coversTables;
    }

    void markAsCovering() {
        coversTables = true;
    }

    List<Run> runs(String subject) {
        return runs.stream().filter(run -> run.subject().equals(subject)).toList();
    }

    boolean has(String model, int run) {
        return files.stream().anyMatch(file -> file.run() == run && file.model().equals(model));
    }

    boolean isComplete(Model model) {
        String subject = model.subject();
        return subject == null
                ? has(model.name(), Run.CORPUS)
                : runs(subject).stream().allMatch(run -> has(model.name(), run.number()));
    }

    /** Returns a query for a model's rows in these runs, or null if one of them lacks its file. */
    @Nullable
    String rows(String model, List<Integer> numbers) {
        List<String> paths = files.stream()
                .filter(file -> file.model().equals(model) && numbers.contains(file.run()))
                .map(IndexFile::path)
                .toList();
        return paths.size() == numbers.size() ? CommitSources.read(folder, paths) : null;
    }

    Run addRun(String subject, long size) {
        Run run = new Run(++lastNumber, subject, size);
        runs.add(run);
        return run;
    }

    void remove(List<Run> gone) {
        runs.removeAll(gone);
        gone.forEach(run -> files.removeIf(file -> file.run() == run.number()));
    }

    /** No name is used twice, so a question never finds other rows under a name that it has checked. */
    Path newFile(String model) {
        return folder.resolve(model + "-" + UUID.randomUUID().toString().substring(24) + ".parquet");
    }

    void add(String model, int run, Path file) throws IOException {
        files.add(IndexFile.of(model, run, definitions.getOrDefault(model, ""), inputs.getOrDefault(model, ""), file));
    }

    /** Writes the manifest if it has changed, and then deletes the files that it does not list. */
    void save() throws IOException {
        IndexManifest manifest = new IndexManifest(
                Version.current(),
                coversTables ? currentTables : "",
                stored.stream().filter(this::isComplete).map(Model::name).toList(),
                List.copyOf(runs),
                List.copyOf(files));
        if (!manifest.equals(saved)) {
            manifest.write(folder);
            saved = manifest;
        }
        Set<String> live = new HashSet<>(files.stream().map(IndexFile::path).toList());
        try (Stream<Path> found = Files.list(folder)) {
            for (Path file : found.toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".parquet") && !live.contains(name)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
