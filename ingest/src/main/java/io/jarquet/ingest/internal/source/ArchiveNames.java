package io.jarquet.ingest.internal.source;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Which file names stand for archives and classes. */
public final class ArchiveNames {
    private static final Set<String> KINDS =
            Set.of("jar", "war", "ear", "aar", "jmod", "hpi", "jpi", "rar", "sar", "nar", "zip");

    private static final Pattern GRADLE_HASH = Pattern.compile("[0-9a-f]{32,40}");

    private static final List<String> OTHER_CLASS_SUFFIXES = List.of(".classdata", ".esclazz", ".clazz", ".SCL.lombok");

    private ArchiveNames() {}

    /** Gradle's cache names a folder by the SHA-1 of the file in it, without leading zeros. */
    public static boolean isGradleHash(String folderName) {
        return folderName.length() >= 32 && GRADLE_HASH.matcher(folderName).matches();
    }

    public static boolean isArchive(String path) {
        return KINDS.contains(extension(path)) && !isAppleDouble(path);
    }

    public static boolean isClass(String path) {
        return path.endsWith(".class") && !isAppleDouble(path);
    }

    /** Returns whether a name is a class's, or has a suffix under which agents and tools are known to hide classes. */
    public static boolean mayBeClass(String path) {
        for (String suffix : OTHER_CLASS_SUFFIXES) {
            if (path.endsWith(suffix)) {
                return !isAppleDouble(path);
            }
        }
        return isClass(path);
    }

    /** Returns the extension in lower case, or {@code zip} if there is none. */
    public static String kind(String path) {
        String extension = extension(path);
        return extension.isEmpty() ? "zip" : extension;
    }

    /** Returns what follows the last slash. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the file's name without its extension. */
    public static String stem(String path) {
        String name = fileName(path);
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** macOS keeps the attributes of {@code a.jar} in {@code ._a.jar} wherever the file system has no room for them. */
    private static boolean isAppleDouble(String path) {
        return path.startsWith("._", path.lastIndexOf('/') + 1);
    }

    private static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot <= path.lastIndexOf('/') ? "" : path.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
