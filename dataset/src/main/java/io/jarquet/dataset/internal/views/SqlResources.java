package io.jarquet.dataset.internal.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Finds the {@code .sql} files in a folder of resources, so that adding one takes no change to Java. */
public final class SqlResources {
    private SqlResources() {}

    /** Returns the text of each file by its name, for a folder beside the class {@code anchor}. */
    public static SortedMap<String, String> read(Class<?> anchor, String folder) {
        SortedMap<String, String> files = new TreeMap<>();
        try {
            for (String name : names(Objects.requireNonNull(anchor.getResource(folder + "/"), folder))) {
                if (name.endsWith(".sql")) {
                    try (InputStream in = anchor.getResourceAsStream(folder + "/" + name)) {
                        files.put(name, new String(in.readAllBytes(), UTF_8));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static List<String> names(URL folder) throws IOException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            String prefix = jar.getEntryName();
            return jar.getJarFile().stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .map(name -> name.substring(prefix.length()))
                    .toList();
        }
        try (Stream<Path> files = Files.list(Path.of(URI.create(folder.toString())))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
