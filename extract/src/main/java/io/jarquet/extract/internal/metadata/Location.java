package io.jarquet.extract.internal.metadata;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.walk.Addresses;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where an archive lies. Names are without the escapes that a cache of URLs, such as Coursier's, puts in them.
 *
 * @param folders every folder above it, outermost first; for a nested archive, those inside its parent
 * @param rootDepth how many of them the scanned root accounts for
 * @param stem its name without the extension
 */
public record Location(List<String> folders, int rootDepth, String stem) {
    /** An ASCII character other than a slash. A cache escapes the percent sign of a URL that was escaped already. */
    private static final Pattern ESCAPE = Pattern.compile("(?i)%(?:25)?(?!2F|7F)([2-7][0-9A-F])");

    public static Location of(String root, String path) {
        List<String> folders = new ArrayList<>();
        for (String name : Addresses.pathOf(root).split("/", -1)) {
            if (!name.isEmpty()) {
                folders.add(name);
            }
        }
        int rootDepth = folders.size();
        List<String> below = List.of(path.split("/", -1));
        folders.addAll(below.subList(0, below.size() - 1));
        folders.replaceAll(Location::unescape);
        return new Location(folders, rootDepth, stemOf(path));
    }

    static String stemOf(String path) {
        return unescape(ArchiveNames.stem(path));
    }

    static String unescape(String name) {
        if (name.indexOf('%') < 0) {
            return name;
        }
        return ESCAPE.matcher(name)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }

    /** Returns the folder that is {@code levels} above the file, or an empty name if there is none. */
    String above(int levels) {
        return levels <= folders.size() ? folders.get(folders.size() - levels) : "";
    }
}
