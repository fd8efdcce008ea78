package io.jarquet.catalog.internal.index;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the stored rows of a model if they are exactly what it would work out for one commit. Nothing is read until a
 * model is asked for, and then only what concerns that model.
 */
public final class IndexReader {
    private final IndexFolder folder;
    private final Models models;
    private final CommitSources tables;
    private final Map<String, Optional<String>> queries = new HashMap<>();
    private final List<IndexFile> inUse = new ArrayList<>();
    private @Nullable IndexManifest manifest;
    private @Nullable String whyMissed;

    public IndexReader(Manifest commit, IndexFolder folder, Models models) {
        this.folder = folder;
        this.models = models;
        this.tables = new CommitSources(commit, null);
    }

    public IndexFolder folder() {
        return folder;
    }

    /** Returns the models that the index of this dataset should have, each after its parts. */
    public List<Model> storable() {
        return models.all().stream()
                .flatMap(model -> models.needsOf(model).models().stream())
                .distinct()
                .filter(this::isStorable)
                .toList();
    }

    /** Returns a query for the rows, or null if they must be worked out. */
    public synchronized @Nullable String rowsOf(Model model) {
        Optional<String> query = queries.get(model.name());
        if (query == null) {
            query = Optional.ofNullable(isStorable(model) ? check(model) : null);
            queries.put(model.name(), query);
        }
        return query.orElse(null);
    }

    /** Returns why {@link #rowsOf} has turned a model down, such as "has no index", or null if it has not. */
    public synchronized @Nullable String whyMissed() {
        return whyMissed;
    }

    /** Returns whether a file that was handed out is gone or damaged. */
    public synchronized boolean hasChanged() {
        return !inUse.stream().allMatch(folder::isSound);
    }

    private boolean isStorable(Model model) {
        if (model.storedOrder() == null) {
            return false;
        }
        for (String table : models.needsOf(model).requiredTables()) {
            if (!tables.has(table)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable String check(Model model) {
        if (manifest == null && whyMissed == null) {
            String text = folder.readManifest();
            manifest = IndexManifest.parse(text);
            if (manifest == null) {
                return missed(text == null ? "has no index" : "has a damaged index");
            }
        }
        if (manifest == null) {
            return null;
        } else if (!manifest.isOfThisRelease()) {
            return missed("has the index of another release");
        } else if (!manifest.tables().equals(tables.digestOfTables())) {
            return missed("has changed since it was indexed");
        } else if (!manifest.complete().contains(model.name())) {
            return missed("has an unfinished index");
        }
        String definition = tables.digestOf(model, models);
        List<IndexFile> files = manifest.filesOf(model.name());
        List<String> paths = new ArrayList<>();
        for (IndexFile file : files) {
            if (!file.definition().equals(definition)) {
                return missed("has the index of another release");
            } else if (!folder.isSound(file)) {
                return missed("has a damaged index");
            }
            paths.add(file.path());
        }
        inUse.addAll(files);
        folder.offer(files);
        return CommitSources.read(folder.path(), paths);
    }

    private @Nullable String missed(String why) {
        whyMissed = why;
        return null;
    }
}
