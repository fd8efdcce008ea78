package io.jarquet.extract.internal.jdk;

import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed JDK.
 *
 * @param version such as {@code 25.0.3}
 * @param release the first number of the version
 * @param isTrimmed whether jlink has left out a part of Java SE, or {@code sun.misc}
 */
public record JdkHome(Path folder, String version, int release, boolean isTrimmed) {
    private static final Pattern VERSION = Pattern.compile("\"?((\\d{1,2})\\b[^\"]*)\"?\\s*");

    public static JdkHome running() {
        return of(Path.of(System.getProperty("java.home")));
    }

    /** Takes a JDK's home, or the bundle that holds it on macOS. */
    public static JdkHome of(Path given) {
        Path bundled = given.resolve("Contents/Home");
        Path folder = Files.isDirectory(bundled) ? bundled : given;
        if (!Files.isRegularFile(folder.resolve("lib/modules"))) {
            throw new JarquetException("%s: not the home of a JDK 9 or later (%s)"
                    .formatted(given, Files.exists(given) ? "it has no lib/modules" : "there is no such folder"));
        }
        Path file = folder.resolve("release");
        Properties release = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            release.load(in);
        } catch (IOException | IllegalArgumentException e) {
            throw new JarquetException(file + ": cannot be read (" + e + ")", e);
        }
        Matcher version = VERSION.matcher(release.getProperty("JAVA_VERSION", ""));
        if (!version.matches()) {
            throw new JarquetException(file + ": has no JAVA_VERSION such as \"25.0.1\"");
        }
        String modules = release.getProperty("MODULES");
        boolean isTrimmed = modules != null
                && !List.of(modules.split("[\"\\s]")).containsAll(List.of("java.se", "jdk.unsupported"));
        return new JdkHome(folder, version.group(1), Integer.parseInt(version.group(2)), isTrimmed);
    }

    /** Returns the runtime image. */
    public Path image() {
        return folder.resolve("lib/modules");
    }

    /** Returns the archive of earlier releases' API, which a runtime without javac lacks. */
    public Path earlierReleases() {
        return folder.resolve("lib/ct.sym");
    }
}
