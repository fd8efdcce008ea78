package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.source.Reasons;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The paths that the user named, made real and rid of overlaps. Their order on the command line does not matter. */
final class Roots {
    /** The outermost folders, by their text with a final slash. */
    final Map<String, Place> folders = new TreeMap<>();

    /** The files that no walk of {@link #folders} would find, by key. */
    final Map<String, Place> files = new TreeMap<>();

    /** The {@link Tree#identity} of each of {@link #folders}. */
    final Set<Object> identities = new HashSet<>();

    Roots(List<Place> paths) {
        Map<String, Object> named = new TreeMap<>();
        for (Place path : paths) {
            try {
                if (path.status().isFolder()) {
                    Place real = path.real();
                    String text = InputFile.key(real.text(), "");
                    folders.put(text, real);
                    named.put(text, Tree.identity(real, real.status()));
                } else {
                    // A link keeps its own name and folder, which are what give its kind and coordinates.
                    Place file = path.inRealFolder();
                    files.put(file.text(), file);
                }
            } catch (IOException e) {
                throw new BadPathException(path + ": " + Reasons.of(e));
            }
        }
        named.forEach((text, identity) -> {
            if (!text.equals(folderAbove(text)) || !identities.add(identity)) {
                folders.remove(text);
            }
        });
        files.keySet().removeIf(key -> folderAbove(key) != null && isInput(key));
    }

    boolean areSeveral() {
        return folders.size() + files.size() > 1;
    }

    /** Returns the outermost named folder that holds a key, or is it. */
    @Nullable
    String folderAbove(String key) {
        for (int slash = key.indexOf('/'); slash >= 0; slash = key.indexOf('/', slash + 1)) {
            String folder = key.substring(0, slash + 1);
            if (folders.containsKey(folder)) {
                return folder;
            }
        }
        return null;
    }

    private static boolean isInput(String key) {
        return ArchiveNames.isArchive(key) || ArchiveNames.mayBeClass(key);
    }
}
