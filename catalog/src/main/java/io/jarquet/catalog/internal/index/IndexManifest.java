package io.jarquet.catalog.internal.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.schema.internal.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The contents of {@code index/index.json}. The file opens with a checksum of the rest, so one that is damaged is no
 * index at all. Nothing is synced to the disk: what a crash leaves fails its checksum, and is made again.
 *
 * @param release the one that made it; another's may hash and compare in other ways
 * @param tables the digest of the tables that the runs cover exactly, or nothing while they are being changed
 * @param complete the models that have a file in every run of their subject
 */
public record IndexManifest(
        String release, String tables, List<String> complete, List<Run> runs, List<IndexFile> files) {
    public static final String FILE_NAME = "index.json";

    private static final String OPENING = "{\"crc32c\": \"";
    private static final int CHECKED_FROM = OPENING.length() + "01234567\",".length();

    /** Returns null if there is no text, or it is not whole. */
    public static @Nullable IndexManifest parse(@Nullable String text) {
        return text != null
                        && text.length() > CHECKED_FROM
                        && text.startsWith(OPENING + checksum(text.substring(CHECKED_FROM)))
                ? parse(JsonParser.parseString(text).getAsJsonObject())
                : null;
    }

    /** Reflection on the records would add a tenth to a short question. */
    private static IndexManifest parse(JsonObject json) {
        String release = json.get("release").getAsString();
        var manifest = new IndexManifest(release, "", new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        if (!manifest.isOfThisRelease()) {
            return manifest;
        }
        for (JsonElement model : json.getAsJsonArray("complete")) {
            manifest.complete.add(model.getAsString());
        }
        for (JsonElement element : json.getAsJsonArray("runs")) {
            JsonObject run = element.getAsJsonObject();
            manifest.runs.add(new Run(
                    run.get("number").getAsInt(),
                    run.get("subject").getAsString(),
                    run.get("size").getAsLong()));
        }
        for (JsonElement element : json.getAsJsonArray("files")) {
            JsonObject file = element.getAsJsonObject();
            manifest.files.add(new IndexFile(
                    file.get("model").getAsString(),
                    file.get("run").getAsInt(),
                    file.get("definition").getAsString(),
                    file.get("inputs").getAsString(),
                    // A manifest that came with a stranger's dataset must not lead out of the folder.
                    file.get("path").getAsString().replace('/', '_').replace('\\', '_'),
                    file.get("bytes").getAsLong(),
                    file.get("crc32c").getAsString(),
                    file.has("blockCrc32c") ? file.get("blockCrc32c").getAsString() : null,
                    file.get("stamp").getAsLong()));
        }
        return new IndexManifest(
                release, json.get("tables").getAsString(), manifest.complete, manifest.runs, manifest.files);
    }

    public boolean isOfThisRelease() {
        return release.equals(Version.current());
    }

    public List<IndexFile> filesOf(String model) {
        List<IndexFile> found = new ArrayList<>();
        for (IndexFile file : files) {
            if (file.model().equals(model)) {
                found.add(file);
            }
        }
        return found;
    }

    public String toText() {
        String rest =
                new GsonBuilder().setPrettyPrinting().create().toJson(this).substring("{".length()) + "\n";
        return OPENING + checksum(rest) + "\"," + rest;
    }

    private static String checksum(String text) {
        CRC32C crc = new CRC32C();
        crc.update(text.getBytes(UTF_8));
        return DataFile.toHex(crc);
    }
}
