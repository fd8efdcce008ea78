package io.jarquet.dataset.internal.views;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.models.internal.definition.Refusal;
import io.jarquet.models.internal.definition.Sources;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.internal.rows.Table;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The tables of one commit, with nothing kept for any model and no JDK. */
public class CommitSources implements Sources {
    private final Manifest manifest;
    private final @Nullable Path folder;

    /** Takes the dataset's folder, or null for SQL that finds it through the macro {@code jarquet_files}. */
    public CommitSources(Manifest manifest, @Nullable Path folder) {
        this.manifest = manifest;
        this.folder = folder;
    }

    @Override
    public final boolean has(String table) {
        return !manifest.files(table).isEmpty();
    }

    @Override
    public final boolean hasOrphans() {
        return manifest.hasOrphans();
    }

    @Override
    public String table(Table table) {
        List<DataFile> files = manifest.files(table.name());
        if (files.isEmpty()) {
            String cause = manifest.options().skippedTables().contains(table.name())
                    ? "was skipped when this dataset was created (--skip)"
                    : "is newer than this dataset";
            return Refusal.of(
                    table, "the table " + table.name() + " " + cause + "; scan into a new dataset to have it");
        }
        offer(files);
        var widths = files.stream().mapToInt(DataFile::columns).summaryStatistics();
        // Matching columns by name reads every footer before the query starts.
        String byName = widths.getMin() < widths.getMax() ? ", union_by_name = true" : "";
        String select = widths.getMax() < table.columns().size()
                ? "SELECT *, " + Refusal.nulls(table, widths.getMax()) + "\n"
                : "";
        List<String> paths = files.stream().map(DataFile::path).toList();
        return select
                + parquet(folder == null ? "jarquet_files(" + list("", paths) + ")" : list(folder, paths), byName);
    }

    /** Hears of the files of a table before any SQL names them. */
    protected void offer(List<DataFile> files) {}

    @Override
    public @Nullable String kept(Model model, Supplier<String> workedOut) {
        return null;
    }

    @Override
    public String jdkFacts(String table) {
        throw new IllegalStateException("no JDK has been chosen");
    }

    /** Returns a query for the rows of Parquet files in a folder. */
    public static String read(Path folder, List<String> paths) {
        return parquet(list(folder, paths), "");
    }

    /** Returns a text that changes with the content of any table. */
    public final String digestOfTables() {
        return digestOf(manifest.tables().keySet());
    }

    /** Returns a text that changes with the content of these tables. */
    public final String digestOf(Collection<String> tables) {
        StringBuilder files = new StringBuilder();
        for (String table : new TreeSet<>(tables)) {
            for (DataFile file : manifest.files(table)) {
                files.append(file.path()).append(file.bytes()).append(file.crc32c());
            }
        }
        return digest(files);
    }

    /** Returns a text that changes with what a model means: its SQL, that of its parts, and the tables that they lack. */
    public final String digestOf(Model model, Models models) {
        Models.Needs needs = models.needsOf(model);
        StringBuilder meaning = new StringBuilder();
        for (Model part : needs.models()) {
            meaning.append(part.text());
        }
        for (String table : needs.tables()) {
            meaning.append(has(table) ? "" : table);
        }
        return digest(meaning);
    }

    /** Two checksums tell versions apart well enough, and loading a cryptographic hash would slow every question. */
    private static String digest(CharSequence text) {
        byte[] bytes = text.toString().getBytes(UTF_8);
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes);
        second.update(bytes);
        return DataFile.toHex(first) + DataFile.toHex(second);
    }

    static String parquet(String files, String options) {
        return "FROM read_parquet(" + files + ", hive_partitioning = false" + options + ")";
    }

    /** DuckDB takes every file name as a glob, so the folder's is escaped. */
    private static String list(Path folder, List<String> paths) {
        String name = folder.toAbsolutePath().toString();
        return list(name.replace("[", "[[]").replace("*", "[*]").replace("?", "[?]") + "/", paths);
    }

    private static String list(String prefix, List<String> paths) {
        return paths.stream().map(path -> literal(prefix + path)).collect(joining(", ", "[", "]"));
    }
}
