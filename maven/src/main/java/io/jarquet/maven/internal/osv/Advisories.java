package io.jarquet.maven.internal.osv;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The advisories of an OSV file, of a folder of them, or of the zip in which a database is published.
 *
 * @param all those that are in force and name a Maven library, by id
 * @param entries how many distinct entries were read
 * @param withdrawn how many of the entries are withdrawn
 * @param foreign how many of the others name no Maven library
 * @param unreadable each file that was passed over, with the reason
 */
public record Advisories(List<Advisory> all, int entries, int withdrawn, int foreign, List<String> unreadable) {
    private static final int MAX_FILE_BYTES = 64 << 20;

    /** Throws a {@link MavenException} if not one entry can be read, so that a wrong path is never taken for an all-clear */
    public static Advisories read(Path path) {
        if (!Files.exists(path)) {
            throw new MavenException(path + ": no such file or folder");
        }
        Reading reading = new Reading();
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            files.filter(file -> !Files.isDirectory(file))
                    .filter(file -> file.equals(path) || has(file, ".json") || has(file, ".zip"))
                    .sorted()
                    .forEach(reading::file);
        } catch (IOException | UncheckedIOException e) {
            throw new MavenException(path + ": cannot be read (" + e.getMessage() + ")", e);
        }
        if (reading.byId.isEmpty()) {
            throw new MavenException(
                    reading.unreadable.isEmpty() ? path + ": holds no OSV advisory" : reading.unreadable.get(0));
        }
        List<OsvRecord> inForce = reading.byId.values().stream()
                .filter(entry -> !entry.isWithdrawn())
                .toList();
        return new Advisories(
                inForce.stream().flatMap(entry -> entry.advisories().stream()).toList(),
                reading.byId.size(),
                reading.byId.size() - inForce.size(),
                (int) inForce.stream()
                        .filter(entry -> entry.advisories().isEmpty())
                        .count(),
                reading.unreadable);
    }

    private static boolean has(Object name, String extension) {
        return name.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private static final class Reading {
        private final Map<String, OsvRecord> byId = new TreeMap<>();
        private final List<String> unreadable = new ArrayList<>();

        private interface Opener {
            InputStream open() throws IOException;
        }

        void file(Path file) {
            if (!has(file, ".zip")) {
                json(file.toString(), () -> Files.newInputStream(file));
                return;
            }
            try (ZipFile zip = new ZipFile(file.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (has(entry.getName(), ".json")) {
                        json(file + "!/" + entry.getName(), () -> zip.getInputStream(entry));
                    }
                }
            } catch (IOException e) {
                unreadable.add(file + ": not a whole zip file (" + e.getMessage() + "); download it again");
            }
        }

        private void json(String name, Opener opener) {
            try (InputStream in = opener.open()) {
                byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
                if (bytes.length > MAX_FILE_BYTES) {
                    throw new IOException("it is larger than " + (MAX_FILE_BYTES >> 20) + " MiB");
                }
                entries(JsonParser.parseString(SavedText.of(bytes))).forEach(entry -> entry(name, entry));
            } catch (JsonParseException e) {
                unreadable.add(name + ": not JSON");
            } catch (IOException e) {
                unreadable.add(name + ": cannot be read (" + e.getMessage() + ")");
            }
        }

        /** Besides the one entry of the specification, a file may have a list, or an answer of OSV's own API. */
        private static List<JsonElement> entries(JsonElement json) {
            JsonElement list = json instanceof JsonObject answer && answer.has("vulns") ? answer.get("vulns") : json;
            return list.isJsonArray() ? list.getAsJsonArray().asList() : List.of(list);
        }

        private void entry(String name, JsonElement json) {
            try {
                OsvRecord entry = OsvRecord.of(json);
                byId.merge(entry.id(), entry, (a, b) -> b.modified().compareTo(a.modified()) > 0 ? b : a);
            } catch (JsonParseException e) {
                unreadable.add(name + ": not an OSV advisory (" + e.getMessage() + ")");
            }
        }
    }
}
