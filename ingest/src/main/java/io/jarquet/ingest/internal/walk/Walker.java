package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.source.Reasons;
import io.jarquet.ingest.internal.walk.InputFile.Unreadable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the inputs of one scan. Symbolic links are followed, except back into a folder that the walk is in. */
public final class Walker {
    private final Roots roots;
    private final Globs globs;
    private final SecondNames secondNames;

    /** The keys, with a final slash, of whatever may be a folder whose content is unknown. */
    private final Set<String> unseen = new HashSet<>();

    /** The roots, with a final slash, that may hold loose classes which the walk passed over. */
    private final Set<String> partlySeen = new HashSet<>();

    private boolean failedListing;

    /**
     * Resolves the paths.
     *
     * @throws BadPathException if a path is missing or a glob is malformed
     */
    public Walker(List<Path> paths, List<String> includeGlobs, List<String> excludeGlobs) {
        this(
                new Globs(includeGlobs, excludeGlobs),
                paths.stream().<Place>map(LocalPlace::new).toList());
    }

    private Walker(Globs globs, List<Place> places) {
        this.globs = globs;
        this.roots = new Roots(places);
        this.secondNames = new SecondNames(roots, globs);
    }

    /** Does as the constructor does, for places on any file systems. */
    public static Walker of(List<Place> places, List<String> includeGlobs, List<String> excludeGlobs) {
        return new Walker(new Globs(includeGlobs, excludeGlobs), places);
    }

    /** Hands over each input as it is found, in a fixed order. The consumer may block, or throw to stop the walk. */
    public void walk(Consumer<InputFile> consumer) {
        unseen.clear();
        partlySeen.clear();
        secondNames.clear();
        failedListing = false;
        for (Place folder : roots.folders.values()) {
            var visitor = new FolderVisitor(folder.text(), consumer);
            new Tree(globs, roots.identities, visitor).walk(folder);
            visitor.reportUnreachable(folder);
            var search = new ClassSearch(folder, true, roots, globs, visitor.classes.stamp());
            visitor.classes.handOver(visitor.root, ".", search, consumer);
        }
        // A named archive brings the POM beside it, which several of them may share.
        Set<String> namedPoms = new HashSet<>();
        BiConsumer<String, Found> namedPom = (root, pom) -> {
            if (namedPoms.add(InputFile.key(root, pom.path()))) {
                consumer.accept(Poms.input(root, pom));
            }
        };
        for (Place file : roots.files.values()) {
            String root = file.folder().text();
            Found found = Found.at(file, file.name());
            if (!globs.accepts(found.path()) || isCountedElsewhere(root, found.path())) {
                continue;
            }
            secondNames.remember(file.text(), found.path(), file);
            if (ArchiveNames.mayBeClass(found.path())) {
                var classes = new ClassTally();
                classes.add(found);
                var one = new ClassSearch(file, false, roots, globs, classes.stamp());
                classes.handOver(root, found.path(), one, consumer);
            } else if (Poms.isPom(found.path())) {
                namedPom.accept(root, found);
            } else {
                InputFile archive = archive(root, found, file.folder()::child);
                consumer.accept(archive);
                if (archive.content() instanceof InputFile.Zip zip
                        && zip.pom() != null
                        && !zip.pom().path().contains("/")) {
                    namedPom.accept(root, (Found) zip.pom().source());
                }
            }
        }
    }

    /** Returns whether the finished walk would have found a stored file, had it still been there. */
    public boolean covers(String root, String path) {
        String key = InputFile.key(root, path);
        if (roots.files.containsKey(key)) {
            return globs.accepts(ArchiveNames.fileName(key));
        }
        String folder = roots.folderAbove(key);
        if (folder == null || isUnseen(key)) {
            return false;
        }
        String below = key.substring(folder.length());
        if (path.equals(".")) {
            return !partlySeen.contains(folder);
        }
        if (key.endsWith("/")) {
            return !globs.excludes(below);
        }
        if (Poms.isPom(below)) {
            return Poms.passes(globs, below);
        }
        return (ArchiveNames.isArchive(below) || ArchiveNames.mayBeClass(below)) && globs.accepts(below);
    }

    /** Returns whether the walk passes over a file because a link joins it to one that another root gives. */
    public boolean isCountedElsewhere(String root, String path) {
        String key = InputFile.key(root, path);
        Place named = roots.files.get(key);
        if (named != null) {
            return secondNames.isCountedElsewhere(key, named);
        }
        String folder = roots.folderAbove(key);
        if (folder == null || !roots.areSeveral() || !ArchiveNames.isArchive(key)) {
            return false;
        }
        Place file = roots.folders.get(folder);
        for (String name : key.substring(folder.length()).split("/", -1)) {
            file = file == null ? null : file.child(name);
        }
        return file != null && secondNames.isCountedElsewhere(folder, file);
    }

    /** Returns whether the walk has so far met a folder that it could not list. */
    public boolean hasFailedListing() {
        return failedListing;
    }

    /** Returns whether a key lies in a folder that the walk has met and could not see into. */
    public boolean isUnseen(String key) {
        for (int slash = key.indexOf('/'); slash >= 0 && !unseen.isEmpty(); slash = key.indexOf('/', slash + 1)) {
            if (unseen.contains(key.substring(0, slash + 1))) {
                return true;
            }
        }
        return false;
    }

    private static InputFile archive(String root, Found file, Function<String, @Nullable Place> siblings) {
        String kind = ArchiveNames.kind(file.path());
        String problem = file.problem();
        if (problem != null) {
            return unreadable(root, file.path(), problem);
        }
        var stamp = new Stamp();
        file.addTo(stamp);
        Found pom = Poms.of(file, siblings);
        if (pom != null) {
            pom.addTo(stamp);
        }
        var content = new InputFile.Zip(file, pom == null ? null : new InputFile.Pom(pom.path(), pom));
        return new InputFile(root, file.path(), kind, file.size(), file.modifiedAt(), stamp.value(), content);
    }

    private static InputFile unreadable(String root, String path, String problem) {
        return new InputFile(
                root, path, ArchiveNames.kind(path), 0, null, 0, new Unreadable("cannot be read: " + problem));
    }

    private final class FolderVisitor implements Tree.Visitor {
        private final String root;
        private final String rootKey;
        private final Consumer<InputFile> consumer;
        private final ClassTally classes = new ClassTally();

        FolderVisitor(String root, Consumer<InputFile> consumer) {
            this.root = root;
            this.rootKey = InputFile.key(root, "");
            this.consumer = consumer;
        }

        @Override
        public void file(Found file, Map<String, Place> siblings) {
            String path = file.path();
            if (ArchiveNames.isArchive(path)) {
                if (globs.accepts(path) && !secondNames.isCountedElsewhere(rootKey, file.file())) {
                    secondNames.remember(rootKey, path, file.file());
                    consumer.accept(archive(root, file, siblings::get));
                }
            } else if (Poms.isPom(path)) {
                if (Poms.passes(globs, path)) {
                    consumer.accept(Poms.input(root, file));
                }
            } else if (ArchiveNames.mayBeClass(path)) {
                if (!globs.accepts(path)) {
                    excluded();
                } else if (!secondNames.isHeldElsewhere(rootKey, file.file())) {
                    classes.add(file);
                }
            } else if (file.status() == null && !globs.excludes(path + "/")) {
                // It may be a folder. A link to an unmounted disk is no error, but must not look like an empty one.
                if (file.file().isLink() || file.file().isMissing()) {
                    markUnseen(path + "/");
                } else {
                    unlistable(path + "/", String.valueOf(file.problem()));
                }
            }
        }

        @Override
        public void entering(Place folder, String path) {
            secondNames.remember(rootKey, path, folder);
        }

        @Override
        public void unlistable(String folder, String reason) {
            markUnseen(folder);
            failedListing = true;
            var content = new Unreadable("the folder cannot be listed: " + reason);
            String path = folder.isEmpty() ? "./" : folder;
            consumer.accept(new InputFile(root, path, InputFile.DIRECTORY, 0, null, 0, content));
        }

        @Override
        public void excluded() {
            partlySeen.add(InputFile.key(root, ""));
        }

        void reportUnreachable(Place folder) {
            String reason = "its key is no path, as with d//a.jar or d/./a.jar; rename it";
            try {
                folder.forEachUnreachable(this::isWanted, path -> {
                    if (ArchiveNames.isArchive(path)) {
                        consumer.accept(unreadable(root, path, reason));
                    } else {
                        unlistable(path + "/", reason);
                    }
                });
            } catch (IOException e) {
                if (!isUnseen(rootKey)) {
                    unlistable("", Reasons.of(e));
                }
            }
        }

        private boolean isWanted(String path) {
            return (ArchiveNames.isArchive(path) || ArchiveNames.mayBeClass(path))
                    && globs.accepts(path)
                    && !isUnseen(rootKey + path);
        }

        private void markUnseen(String folder) {
            unseen.add(InputFile.key(root, folder));
            excluded();
        }
    }
}
