package io.jarquet.dataset.internal.storage;

import io.jarquet.schema.JarquetException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;

/**
 * Refuses a path that would lead to another file than the one that was meant. Java decodes arguments, variables and the
 * working folder's name, and replaces the bytes that it cannot decode. DuckDB takes a path only as UTF-8.
 */
public final class ExactPaths {
    private static final char REPLACEMENT = '\uFFFD';

    private ExactPaths() {}

    /** Checks a path or URI that came from outside as text. */
    public static void requireDecoded(String text) {
        if (text.indexOf(REPLACEMENT) >= 0) {
            throw notUtf8(text);
        }
    }

    /** Checks that Java knows the working folder, if the path depends on it. */
    public static void requireAnchored(Path path) {
        String folder = System.getProperty("user.dir");
        // In an ASCII locale, the replacement is a question mark.
        boolean lost = folder.indexOf(REPLACEMENT) >= 0
                || (folder.indexOf('?') >= 0 && !"UTF-8".equals(System.getProperty("native.encoding")));
        if (lost && !path.isAbsolute()) {
            throw new JarquetException(path + ": the name of the working folder, " + folder
                    + ", is not UTF-8, or the locale is not; rename the folder, or run from another");
        }
    }

    /** Checks a path that DuckDB may be given: that of a dataset, an output or a temporary folder. */
    public static Path requireUtf8(Path path) {
        requireAnchored(path);
        Path absolute = path.toAbsolutePath();
        requireSpelledInUtf8(absolute);
        Path existing = absolute;
        while (existing.getParent() != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        try {
            requireSpelledInUtf8(existing.toRealPath());
        } catch (IOException e) {
            // Whoever uses the path meets the same failure, and can say what it was for.
        }
        return path;
    }

    private static void requireSpelledInUtf8(Path absolute) {
        String text = absolute.toString();
        requireDecoded(text);
        // On macOS, Java composes accents in a path's text and leaves them apart in its URI.
        String fromBytes = Normalizer.normalize(absolute.toUri().getPath(), Normalizer.Form.NFC);
        if (File.separatorChar == '/' && !fromBytes.startsWith(Normalizer.normalize(text, Normalizer.Form.NFC))) {
            throw notUtf8(text);
        }
    }

    private static JarquetException notUtf8(String path) {
        return new JarquetException(
                path + ": the name is not UTF-8, or the locale is not; rename it, or set LC_ALL to a UTF-8 locale");
    }
}
