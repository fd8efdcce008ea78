package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.schema.internal.tables.Tables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's archives of loose classes. Each holds all the classes below a root, so a scan through another root or with
 * other globs could count some of them twice, or drop some.
 */
final class LooseArchives {
    private static final String WHOLE_ROOT = ".";

    private final Walker walker;
    private final boolean prunes;
    private final Map<Long, String> rootsById = new HashMap<>();
    private final Set<String> storedRoots = new HashSet<>();
    private final Set<String> metRoots = new HashSet<>();

    /** The roots of those that hold a class which this scan would not find. */
    private final Set<String> partlyHidden = new HashSet<>();

    /** The keys of the folders that hold their classes. */
    private final Set<String> folders = new HashSet<>();

    LooseArchives(Walker walker, boolean prunes) {
        this.walker = walker;
        this.prunes = prunes;
    }

    /** Takes note of a stored file, if it is such an archive. */
    void add(long archiveId, String root, String path) {
        if (path.equals(WHOLE_ROOT)) {
            storedRoots.add(root);
        }
        if (isLoose(path)) {
            rootsById.put(archiveId, root);
        }
    }

    /** Learns where the stored classes lie. The walk must not have begun. */
    void locateClasses(Snapshot snapshot, boolean hasGlobs) {
        Tables buffer = new Tables();
        var entries = buffer.archive.entries;
        for (var file : snapshot.files(entries)) {
            if (rootsById.keySet().stream().noneMatch(id -> id >= file.minId() && id <= file.maxId())) {
                continue;
            }
            snapshot.read(file, entries, List.of(entries.name), rootsById::containsKey, () -> {
                for (int row = 0; row < entries.rowCount(); row++) {
                    String root = rootsById.get((Long) entries.owner().boxed(row));
                    if (root == null) {
                        continue;
                    }
                    String name = (String) entries.name.boxed(row);
                    folders.add(InputFile.key(root, name.substring(0, name.lastIndexOf('/') + 1)));
                    if (hasGlobs && !walker.covers(root, name)) {
                        partlyHidden.add(root);
                    }
                }
                buffer.clear();
            });
        }
    }

    /** Returns why a file that the walk has met must not be read, if it is loose classes and there is a reason. */
    Optional<String> meet(InputFile file) {
        if (!(file.content() instanceof InputFile.LooseClasses)) {
            return Optional.empty();
        }
        boolean wholeRoot = file.path().equals(WHOLE_ROOT);
        String refusal = (wholeRoot ? file.root() : file.key()) + ": loose classes passed over, since ";
        String holder = holderOf(storedRoots, file.root(), file.path());
        if (holder != null) {
            return Optional.of(
                    refusal + "the dataset counts them under " + holder + "; scan that folder to update them");
        }
        if (wholeRoot) {
            String below = InputFile.key(file.root(), "");
            if (folders.stream().anyMatch(folder -> folder.startsWith(below) && walker.isUnseen(folder))) {
                return Optional.of(refusal + "some that the dataset has are in a folder that cannot be listed");
            }
            if (!prunes
                    && partlyHidden.stream()
                            .anyMatch(root -> InputFile.key(root, "").startsWith(below))) {
                return Optional.of(refusal + "the globs leave out some that the dataset has; --prune drops those");
            }
            metRoots.add(file.root());
        }
        return Optional.empty();
    }

    /** Returns whether a stored file is loose classes that are now among those of a folder above. */
    boolean isSuperseded(String root, String path) {
        return isLoose(path) && holderOf(metRoots, root, path) != null;
    }

    private static boolean isLoose(String path) {
        return path.equals(WHOLE_ROOT) || ArchiveNames.mayBeClass(path);
    }

    /** Returns another of these folders whose loose classes take in the ones at this place, or null. */
    private static @Nullable String holderOf(Set<String> roots, String root, String path) {
        String key = InputFile.key(root, path);
        return roots.stream()
                .filter(outer ->
                        key.startsWith(InputFile.key(outer, "")) && !key.equals(InputFile.key(outer, WHOLE_ROOT)))
                .findFirst()
                .orElse(null);
    }
}
