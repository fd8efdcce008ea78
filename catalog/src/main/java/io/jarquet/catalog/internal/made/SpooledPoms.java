package io.jarquet.catalog.internal.made;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.model.PomSource;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A dataset's POMs for the model builder, which asks for them in any order. Those that are read wait in a file. */
final class SpooledPoms implements PomSource, AutoCloseable {
    private static final Place UNREADABLE = new Place(0, -1);

    private final Maker.Source source;
    private final Path path;
    private final RandomAccessFile spool;
    private final Map<Library, Map<String, Long>> ids = new HashMap<>();
    private final Map<Long, Place> places = new HashMap<>();
    private long end;

    private record Place(long offset, int length) {}

    /** Takes a table like {@code pom_files}, and the file to make. */
    SpooledPoms(Maker.Source source, String table, Path path) throws IOException {
        this.source = source;
        this.path = path;
        source.read(
                "SELECT group_id, artifact_id, version, source_id FROM " + table,
                rows -> rows.forEach(row -> {
                    Gav gav = PomRows.gav(row);
                    ids.computeIfAbsent(gav.library(), library -> new HashMap<>())
                            .put(gav.version(), (Long) Objects.requireNonNull(row.get(3)));
                }));
        this.spool = new RandomAccessFile(path.toFile(), "rw");
    }

    /** Reads the POMs with the {@code source_id}s of a query, in one pass over the tables. */
    void load(String query) {
        copy("SEMI JOIN (" + query + ") USING (source_id)");
    }

    private void copy(String narrowing) {
        source.read(
                "SELECT source_id, base64(content) FROM pom_contents " + narrowing,
                rows -> rows.forEach(row -> places.put(
                        (Long) Objects.requireNonNull(row.get(0)),
                        row.get(1) instanceof String text
                                ? append(Base64.getDecoder().decode(text))
                                : UNREADABLE)));
    }

    private Place append(byte[] bytes) {
        try {
            spool.seek(end);
            spool.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        end += bytes.length;
        return new Place(end - bytes.length, bytes.length);
    }

    @Override
    public Optional<byte[]> read(Gav gav) {
        Long id = ids.getOrDefault(gav.library(), Map.of()).get(gav.version());
        if (id == null) {
            return Optional.empty();
        } else if (!places.containsKey(id)) {
            copy("WHERE source_id = " + id);
        }
        Place place = places.getOrDefault(id, UNREADABLE);
        if (place.equals(UNREADABLE)) {
            return Optional.empty();
        }
        try {
            byte[] bytes = new byte[place.length];
            spool.seek(place.offset);
            spool.readFully(bytes);
            return Optional.of(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Collection<String> versions(Library library) {
        return List.copyOf(ids.getOrDefault(library, Map.of()).keySet());
    }

    @Override
    public void close() throws IOException {
        spool.close();
        Files.delete(path);
    }
}
