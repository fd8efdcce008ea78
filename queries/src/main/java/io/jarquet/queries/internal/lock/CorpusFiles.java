package io.jarquet.queries.internal.lock;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The archives on disk and the POMs of a dataset. They are read without DuckDB, so the dataset may be anywhere. */
public record CorpusFiles(List<File> all) {
    private static final List<String> COLUMNS =
            List.of("path", "sha256", "group_id", "artifact_id", "version", "classifier", "kind", "parent_archive_id");

    record File(
            String path,
            @Nullable String sha256,
            @Nullable String groupId,
            @Nullable String artifactId,
            @Nullable String version,
            @Nullable String classifier,
            String extension) {}

    public static CorpusFiles of(Snapshot snapshot) {
        Tables buffer = new Tables();
        List<File> files = new ArrayList<>();
        for (Table table : List.of(buffer.archive.archives, buffer.mirror.poms)) {
            List<Column> columns = table.columns().stream()
                    .filter(column -> COLUMNS.contains(column.name()))
                    .toList();
            snapshot.forEachRowGroup(buffer, table, columns, () -> add(columns, table.rowCount(), files));
        }
        return new CorpusFiles(files);
    }

    private static void add(List<Column> columns, int rows, List<File> files) {
        @Nullable Object[][] cells = new Object[COLUMNS.size()][rows];
        columns.forEach(column -> cells[COLUMNS.indexOf(column.name())] = column.toArray());
        for (int row = 0; row < rows; row++) {
            if (cells[7][row] == null) {
                files.add(new File(
                        String.valueOf(cells[0][row]),
                        (String) cells[1][row],
                        (String) cells[2][row],
                        (String) cells[3][row],
                        (String) cells[4][row],
                        (String) cells[5][row],
                        Objects.toString(cells[6][row], "pom")));
            }
        }
    }

    /** Returns what the model {@code corpus_digest} gives. */
    public Digest digest() {
        try {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            all.stream()
                    .map(File::sha256)
                    .filter(Objects::nonNull)
                    .distinct()
                    .sorted()
                    .forEach(checksum -> sha256.update((checksum + "\n").getBytes(UTF_8)));
            return new Digest(
                    HexFormat.of().formatHex(sha256.digest()),
                    all.stream().filter(file -> file.sha256 == null).count());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
