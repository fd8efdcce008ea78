package io.jarquet.catalog.internal.indexing;

import io.jarquet.catalog.internal.index.IndexFile;
import io.jarquet.catalog.internal.index.IndexFolder;
import io.jarquet.catalog.internal.index.IndexManifest;
import io.jarquet.catalog.internal.index.Run;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.internal.version.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The runs and files of an index while it is being changed. It holds only files that are sound and still mean the same. */
final class Ledger {
    private final IndexFolder folder;
    private final List<Model> stored;
    private final String currentTables;
    private final Map<String, String> definitions = new HashMap<>(Map.of(Run.IDS, ""));
    private final Map<String, String> inputs = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private final List<IndexFile> files = new ArrayList<>();
    /** What a maker made of an earlier commit. Each stays in the folder, though not in the manifest, until it is replaced. */
    private final Map<String, IndexFile> outdated = new HashMap<>();

    private @Nullable IndexManifest saved;
    private boolean coversTables;
    private int lastNumber = Run.CORPUS;

    Ledger(IndexFolder folder, CommitSources tables, Models models, List<Model> stored) throws IOException {
        this.folder = folder;
        this.stored = stored;
        this.currentTables = tables.digestOfTables();
        for (Model model : stored) {
            definitions.put(model.name(), tables.digestOf(model, models));
            if (model.subject() == null) {
                inputs.put(model.name(), tables.digestOf(inputsOf(model, models)));
            }
        }
        IndexManifest found = IndexManifest.parse(folder.readManifest());
        saved = found;
        if (found == null) {
            return;
        }
        for (IndexFile file : found.files()) {
            if (!file.definition().equals(definitions.get(file.model()))) {
                continue;
            }
            if (file.inputs().equals(inputs.getOrDefault(file.model(), ""))) {
                folder.recheck(file).ifPresent(files::add);
            } else if (models.get(file.model()).maker() != null) {
                folder.recheck(file).ifPresent(sound -> outdated.put(sound.model(), sound));
            }
        }
        runs.addAll(found.runs());
        runs.forEach(run -> lastNumber = Math.max(lastNumber, run.number()));
        List<Run> lost =
                runs.stream().filter(run -> !has(Run.IDS, run.number())).toList();
        remove(lost);
        coversTables = lost.isEmpty() && found.tables().equals(currentTables);
    }

    /** A class that is pruned keeps its rows until a compaction, so only {@code entries} shows that it has gone. */
    private static Set<String> inputsOf(Model model, Models models) {
        Set<String> read = new HashSet<>(models.needsOf(model).tables());
        if (models.tables().stream().anyMatch(table -> table.scope().isOfClasses() && read.contains(table.name()))) {
            read.add("entries");
        }
        return read;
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
        List<IndexFile> found = files.stream()
                .filter(file -> file.model().equals(model) && numbers.contains(file.run()))
                .toList();
        if (found.size() != numbers.size()) {
            return null;
        }
        folder.offer(found);
        return CommitSources.read(
                folder.path(), found.stream().map(IndexFile::path).toList());
    }

    /** Returns a query for the rows that a maker gave for an earlier commit, or null if there are none. */
    @Nullable
    String earlierRows(Model model) {
        IndexFile file = outdated.get(model.name());
        if (file == null) {
            return null;
        }
        folder.offer(List.of(file));
        return CommitSources.read(folder.path(), List.of(file.path()));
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
        return folder.path().resolve(model + "-" + UUID.randomUUID().toString().substring(24) + ".parquet");
    }

    void add(String model, int run, Path file) throws IOException {
        var made = IndexFile.of(model, run, definitions.getOrDefault(model, ""), inputs.getOrDefault(model, ""), file);
        folder.publish(made);
        files.add(made);
        outdated.remove(model);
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
            folder.replaceManifest(manifest.toText());
            saved = manifest;
        }
        Set<String> live = new HashSet<>(files.stream().map(IndexFile::path).toList());
        outdated.values().forEach(file -> live.add(file.path()));
        for (String name : folder.list()) {
            if (name.endsWith(".parquet") && !live.contains(name)) {
                folder.delete(name);
            }
        }
    }
}
