package io.jarquet.cli.internal.status;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.queries.internal.render.ShellText;
import io.jarquet.queries.internal.render.TerminalText;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Numbers and paths as a person reads them, the same in every locale. */
public final class Words {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");

    private Words() {}

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String count(long value, String one, String many) {
        return number(value) + " " + (value == 1 ? one : many);
    }

    static String bytes(long size) {
        if (size < 1000) {
            return size + " B";
        }
        int unit = 0;
        double scaled = size / 1000.0;
        for (; scaled >= 999.95 && unit < UNITS.size() - 1; unit++) {
            scaled /= 1000;
        }
        return String.format(Locale.ROOT, "%.1f %s", scaled, UNITS.get(unit));
    }

    static String time(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        if (time.toMinutes() > 0) {
            return time.toMinutes() + " min " + time.toSecondsPart() + " s";
        }
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }

    /** Returns a dataset's size and number of files. */
    public static String extent(Manifest manifest) {
        int files = manifest.tables().values().stream().mapToInt(List::size).sum();
        return bytes(manifest.bytes()) + " in " + count(files, "file", "files");
    }

    /** Returns a path as one word of a POSIX shell, so that a suggested command can be pasted. */
    public static String shellWord(Path path) {
        return shellWord(path.toString());
    }

    public static String shellWord(String address) {
        return TerminalText.escape(ShellText.path(address));
    }
}
