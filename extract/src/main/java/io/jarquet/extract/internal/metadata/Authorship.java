package io.jarquet.extract.internal.metadata;

import io.jarquet.schema.internal.tables.ArchiveTables.CoordinatesFrom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the only Maven descriptor in an archive is the archive's own, when the file's name does not say. It may
 * as well be that of a library which a Gradle or Ant build has shaded in, so it must account for every class.
 */
public final class Authorship {
    private static final Set<String> TITLES =
            Set.of("bundle-symbolicname", "automatic-module-name", "implementation-title");
    private static final String EXPORTS = "export-package";
    private static final Pattern NOT_A_WORD = Pattern.compile("[^a-z0-9]+");
    private static final Pattern CLASS_ROOT = Pattern.compile("^(?:(?:WEB|BOOT)-INF/classes/|META-INF/versions/\\d+/)");
    private static final String BOOT_LOADER = "org/springframework/boot/loader/";

    private final Map<String, String> headers = new HashMap<>();

    /** Takes a header of the manifest's main section. */
    public void addHeader(String name, String value) {
        String key = name.toLowerCase(Locale.ROOT);
        if (TITLES.contains(key) || key.equals(EXPORTS)) {
            headers.put(key, value);
        }
    }

    /** Returns the descriptor's coordinates, or null if the archive may be something else. */
    public @Nullable Coordinates of(Artifact descriptor, String stem, Stream<String> classEntries) {
        // Such a name states another version, a classifier or a longer artifact.
        if (!descriptor.isUsable() || stem.startsWith(descriptor.artifactId() + "-") || stem.endsWith("-tests")) {
            return null;
        }
        boolean isOwn = isShortName(stem, descriptor) || accountsFor(descriptor, classEntries);
        return isOwn ? new Coordinates(descriptor.withBaseVersion(), null, CoordinatesFrom.EMBEDDED) : null;
    }

    /** Debian calls {@code org.eclipse.sisu.inject} {@code sisu-inject}. One word, such as {@code core}, says too little. */
    private static boolean isShortName(String stem, Artifact descriptor) {
        String name = words(stem);
        return name.indexOf('.', 1) < name.length() - 1
                && name.length() > 1
                && words(descriptor.artifactId()).endsWith(name);
    }

    private boolean accountsFor(Artifact descriptor, Stream<String> classEntries) {
        boolean titled = isTitled(descriptor);
        String home = titled ? words(descriptor.groupId()) : ownPackage(descriptor);
        Set<String> exports = titled ? exports() : Set.of();
        List<Boolean> verdicts = classEntries
                .filter(name -> !name.startsWith(BOOT_LOADER) && !name.endsWith("module-info.class"))
                .map(name -> words(CLASS_ROOT
                        .matcher(name.substring(0, name.lastIndexOf('/') + 1))
                        .replaceFirst("")))
                .map(folder -> (home != null && folder.startsWith(home)) || exports.contains(folder))
                .distinct()
                .toList();
        return verdicts.equals(List.of(true));
    }

    /** Returns whether the manifest calls the archive by the artifact's name. */
    private boolean isTitled(Artifact descriptor) {
        return TITLES.stream()
                .map(key -> words(headers.getOrDefault(key, "").split(";", 2)[0]))
                .anyMatch(title -> title.endsWith(words(descriptor.artifactId())));
    }

    /** Returns {@code org.acme.io} for {@code org.acme:acme-io}, and null if the artifact adds nothing to its group. */
    private static @Nullable String ownPackage(Artifact descriptor) {
        String group = words(descriptor.groupId());
        List<String> added = new ArrayList<>();
        NOT_A_WORD
                .splitAsStream(descriptor.artifactId().toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !group.contains("." + word + "."))
                .forEach(added::add);
        return added.isEmpty() ? null : group + String.join(".", added) + ".";
    }

    /** A comma inside quotes, as in a {@code uses} directive, starts no clause. */
    private Set<String> exports() {
        String clauses = headers.getOrDefault(EXPORTS, "").replaceAll("\"[^\"]*+\"", "");
        Set<String> packages = new HashSet<>();
        Pattern.compile("[,;]").splitAsStream(clauses).forEach(part -> packages.add(words(part)));
        packages.remove(words(""));
        return packages;
    }

    /** Returns the words of a name in lower case, with a dot before and after each. */
    private static String words(String name) {
        return NOT_A_WORD.matcher("." + name.toLowerCase(Locale.ROOT) + ".").replaceAll(".");
    }
}
