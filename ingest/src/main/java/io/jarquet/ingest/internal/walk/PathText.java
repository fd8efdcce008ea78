package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.source.FileNames;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;

/**
 * Paths as text that does not depend on the locale. Under cron's {@code LANG=C}, {@link Path#toString} loses every byte
 * that is not ASCII, while {@link Path#toUri} keeps them.
 */
public final class PathText {
    private PathText() {}

    /** Returns an absolute path with slashes, and with its names as {@link FileNames} spells them. */
    public static String of(Path absolute) {
        String text = absolute.toString();
        if (isPlain(text)) {
            return text.replace(File.separatorChar, '/');
        }
        return FileNames.text(FileNames.decode(absolute.toUri().getRawPath().replaceFirst("/$", "")));
    }

    /** Returns the path that {@link #of} gave this text for. */
    public static Path toPath(String absolute) {
        return isPlain(absolute) ? Path.of(absolute) : Path.of(URI.create("file://" + FileNames.asUriPath(absolute)));
    }

    static String nameOf(Path absolute) {
        String name = String.valueOf(absolute.getFileName());
        return isPlain(name) ? name : ArchiveNames.fileName(of(absolute));
    }

    static Path resolve(Path folder, String name) {
        return isPlain(name) ? folder.resolve(name) : toPath(InputFile.key(of(folder.toAbsolutePath()), name));
    }

    /** Names on Windows are text already. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length() && File.separatorChar == '/'; i++) {
            if (text.charAt(i) >= 0x80 || text.charAt(i) == '%') {
                return false;
            }
        }
        return true;
    }
}
