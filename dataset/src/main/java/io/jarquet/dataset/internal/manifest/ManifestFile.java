package io.jarquet.dataset.internal.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import io.jarquet.schema.internal.version.Revision;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of {@code dataset.json}. */
public final class ManifestFile {
    private static final Gson JSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create();
    private static final Pattern DATA_FILE = Pattern.compile("[a-z_]+/[0-9]+(-[0-9a-f]+)?\\.parquet");
    private static final List<String> KEYS = List.of(
            "commit", "options", "next_archive_id", "next_class_id", "next_file", "has_orphans", "tables", "history");

    /** A scan reads these back, so no dataset is without them. */
    private static final Set<String> ESSENTIAL_TABLES =
            Set.of("archives", "entries", "errors", "classes", "class_faults");

    private ManifestFile() {}

    public static String toText(Manifest manifest) {
        return JSON.toJson(manifest) + "\n";
    }

    /** Runs {@code reader} on the latest commit, and again if it fails after a writer has replaced that commit. */
    public static <T> T withLatest(Storage storage, Function<Manifest, T> reader) {
        Manifest manifest = read(storage);
        while (true) {
            try {
                return reader.apply(manifest);
            } catch (JarquetException e) {
                Manifest latest = read(storage);
                if (latest.commit() == manifest.commit()) {
                    throw e;
                }
                manifest = latest;
            }
        }
    }

    public static Manifest read(Storage storage) {
        String text;
        try {
            text = new String(storage.read(Manifest.FILE_NAME), UTF_8);
        } catch (NoSuchFileException e) {
            throw noDataset(storage.name(), "it has no " + Manifest.FILE_NAME);
        } catch (IOException e) {
            throw new JarquetException(
                    "%s: cannot read %s (%s)".formatted(storage.name(), Manifest.FILE_NAME, StorageFailure.reason(e)),
                    e);
        }
        try {
            JsonElement tree = JsonParser.parseString(text);
            if (!(tree instanceof JsonObject object) || !object.has("format_version")) {
                throw damaged(storage, "it has no format_version");
            }
            checkVersion(storage, JSON.fromJson(object.get("format_version"), Long.class));
            for (String key : KEYS) {
                if (!object.has(key) || object.get(key).isJsonNull()) {
                    throw damaged(storage, "it has no " + key);
                }
            }
            if (object.get("format_version").getAsLong() == 1) {
                completeFormat1(object);
            }
            return checked(storage, JSON.fromJson(tree, Manifest.class));
        } catch (JsonParseException e) {
            throw damaged(storage, "it is not the JSON that Jarquet writes");
        }
    }

    /** Fills in what later formats spell out. Whatever is malformed is left for {@link #checked}. */
    private static void completeFormat1(JsonObject manifest) {
        manifest.add("extractor_revisions", new JsonObject());
        Format1.COLUMNS.forEach((table, columns) -> {
            if (manifest.get("tables") instanceof JsonObject tables && tables.get(table) instanceof JsonArray files) {
                for (JsonElement file : files) {
                    if (file instanceof JsonObject fields) {
                        fields.addProperty("columns", columns);
                    }
                }
            }
        });
    }

    private static void checkVersion(Storage storage, @Nullable Long version) {
        if (version == null || version < 1) {
            throw damaged(storage, "its format_version is " + version);
        }
        if (version > Manifest.FORMAT_VERSION) {
            throw new JarquetException(
                    "%s: the dataset has format version %s, and this Jarquet reads up to version %s; upgrade Jarquet"
                            .formatted(storage.name(), version, Manifest.FORMAT_VERSION));
        }
    }

    /** A writer deletes and rewrites files by these paths, and a missing or repeated one would change every count. */
    private static Manifest checked(Storage storage, Manifest manifest) {
        DatasetOptions options = manifest.options();
        if (options.skippedTables() == null || options.limits() == null) {
            throw damaged(storage, "its options are incomplete");
        }
        if (manifest.history().stream().anyMatch(entry -> entry == null || entry.paths() == null)) {
            throw damaged(storage, "its history is incomplete");
        }
        if (manifest.extractorRevisions() == null
                || manifest.extractorRevisions().containsValue(null)) {
            throw damaged(storage, "its extractor_revisions are incomplete");
        }
        for (String key : manifest.extractorRevisions().keySet()) {
            if (Arrays.stream(Revision.values()).noneMatch(known -> known.key().equals(key))) {
                throw newer(storage, "the extractor revision " + key);
            }
        }
        Set<String> unknown = new HashSet<>(manifest.tables().keySet());
        Set<String> paths = new HashSet<>();
        for (Table table : new Tables().all()) {
            if (!manifest.tables().containsKey(table.name()) && mayLack(manifest, table)) {
                continue;
            }
            unknown.remove(table.name());
            List<DataFile> files = manifest.tables().get(table.name());
            if (options.skippedTables().contains(table.name())) {
                throw damaged(storage, "it says that the table " + table.name() + " was skipped");
            }
            if (files == null || files.isEmpty()) {
                throw damaged(storage, "it names no file for the table " + table.name());
            }
            for (DataFile file : files) {
                if (file == null
                        || file.path() == null
                        || !DATA_FILE.matcher(file.path()).matches()
                        || !file.path().startsWith(table.name() + "/")
                        || !paths.add(file.path())) {
                    throw damaged(storage, "the table " + table.name() + " has a bad or repeated path");
                }
                if (file.columns() < 1) {
                    throw damaged(storage, "it does not count the columns of " + file.path());
                }
                if (file.columns() > table.columns().size()) {
                    throw newer(storage, "a column of the table " + table.name());
                }
            }
        }
        if (!unknown.isEmpty()) {
            throw newer(storage, "the table " + unknown.iterator().next());
        }
        return manifest;
    }

    private static boolean mayLack(Manifest manifest, Table table) {
        if (manifest.formatVersion() == 1 && Format1.COLUMNS.containsKey(table.name())) {
            return table.scope() == Scope.CLASS_DETAIL
                    && manifest.options().skippedTables().contains(table.name());
        }
        return !ESSENTIAL_TABLES.contains(table.name());
    }

    static JarquetException noDataset(String folder, String cause) {
        return new JarquetException(
                "%s: not a dataset (%s); `jarquet scan PATH -o DATASET` makes one".formatted(folder, cause));
    }

    private static JarquetException newer(Storage storage, String what) {
        return new JarquetException("%s: the dataset has %s that this Jarquet does not know; upgrade Jarquet"
                .formatted(storage.name(), what));
    }

    private static JarquetException damaged(Storage storage, String cause) {
        return new JarquetException("%s: not a dataset, or a damaged one (%s: %s); %s"
                .formatted(storage.name(), Manifest.FILE_NAME, cause, StorageFailure.REMEDY));
    }
}
