package io.jarquet.models.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Finds the {@code .sql} files in a folder of resources, so that adding one takes no change to Java. */
public final class SqlResources {
    private SqlResources() {}

    /** Returns the paths of the files below a folder that is beside the class {@code anchor}, in order. */
    public static List<String> list(Class<?> anchor, String folder) {
        try {
            List<String> names = names(Objects.requireNonNull(anchor.getResource(folder + "/"), folder));
            names.removeIf(name -> !name.endsWith(".sql"));
            Collections.sort(names);
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the text of a file, by its path from the class {@code anchor}. */
    public static String text(Class<?> anchor, String path) {
        try (InputStream in = Objects.requireNonNull(anchor.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> names(URL folder) throws IOException {
        List<String> names = new ArrayList<>();
        if (folder.openConnection() instanceof JarURLConnection jar) {
            String prefix = jar.getEntryName();
            for (ZipEntry entry : Collections.list(jar.getJarFile().entries())) {
                if (entry.getName().startsWith(prefix)) {
                    names.add(entry.getName().substring(prefix.length()));
                }
            }
            return names;
        }
        Path root = Path.of(URI.create(folder.toString()));
        try (Stream<Path> files = Files.walk(root)) {
            files.forEach(file -> names.add(root.relativize(file).toString().replace(File.separatorChar, '/')));
        }
        return names;
    }
}
