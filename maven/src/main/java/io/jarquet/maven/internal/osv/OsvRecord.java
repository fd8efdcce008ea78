package io.jarquet.maven.internal.osv;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One OSV entry, less all that it says of other ecosystems.
 *
 * @param modified a time in RFC 3339's form in UTC, or empty
 * @param advisories one for each Maven library that it names
 */
record OsvRecord(String id, String modified, boolean isWithdrawn, List<Advisory> advisories) {
    /** No name or version is longer, and Maven's comparison of versions recurses over their parts. */
    private static final int MAX_LENGTH = 1024;

    /** @throws JsonParseException if the entry does not have the specification's shape */
    static OsvRecord of(JsonElement json) {
        JsonObject entry = object(json, "an entry");
        String id = required(entry.get("id"), "id");
        Advisory.Heading heading =
                new Advisory.Heading(id, texts(entry, "aliases"), text(entry.get("summary")), severity(entry));
        Map<Library, List<Advisory.Affected>> byLibrary = new LinkedHashMap<>();
        for (JsonElement element : array(entry, "affected")) {
            JsonObject affected = object(element, "affected[]");
            Library library = library(affected);
            if (library != null) {
                byLibrary
                        .computeIfAbsent(library, unused -> new ArrayList<>())
                        .add(new Advisory.Affected(
                                texts(affected, "versions"),
                                array(affected, "ranges").stream()
                                        .map(OsvRecord::range)
                                        .toList()));
            }
        }
        return new OsvRecord(
                id,
                Objects.requireNonNullElse(text(entry.get("modified")), ""),
                text(entry.get("withdrawn")) != null,
                byLibrary.entrySet().stream()
                        .map(named -> new Advisory(heading, named.getKey(), named.getValue()))
                        .toList());
    }

    private static @Nullable Library library(JsonObject affected) {
        if (!(affected.get("package") instanceof JsonObject named)) {
            return null;
        }
        // The ecosystem may be followed by a colon and the address of a repository.
        if (!required(named.get("ecosystem"), "package.ecosystem")
                .split(":", 2)[0]
                .equalsIgnoreCase("Maven")) {
            return null;
        }
        String name = required(named.get("name"), "package.name");
        String[] parts = name.split(":", -1);
        if (parts.length != 2) {
            throw new JsonParseException("the package " + name + " is not GROUP:ARTIFACT");
        }
        return new Library(parts[0].strip(), parts[1].strip());
    }

    private static Range range(JsonElement json) {
        JsonObject range = object(json, "ranges[]");
        List<Range.Event> events = new ArrayList<>();
        for (JsonElement element : array(range, "events")) {
            JsonObject event = object(element, "events[]");
            for (Range.Kind kind : Range.Kind.values()) {
                String name = kind.name().toLowerCase(Locale.ROOT);
                if (text(event.get(name)) != null) {
                    events.add(new Range.Event(kind, required(event.get(name), name)));
                }
            }
        }
        return new Range(required(range.get("type"), "ranges[].type"), events);
    }

    private static @Nullable String severity(JsonObject entry) {
        String word = entry.get("database_specific") instanceof JsonObject own ? text(own.get("severity")) : null;
        List<JsonElement> scores = array(entry, "severity");
        return word == null && !scores.isEmpty() && scores.get(0) instanceof JsonObject first
                ? text(first.get("score"))
                : word;
    }

    private static JsonObject object(JsonElement json, String what) {
        if (json instanceof JsonObject object) {
            return object;
        }
        throw new JsonParseException(what + " is not an object");
    }

    private static List<JsonElement> array(JsonObject object, String name) {
        JsonElement value = object.get(name);
        if (value == null || value.isJsonNull()) {
            return List.of();
        } else if (value.isJsonArray()) {
            return value.getAsJsonArray().asList();
        }
        throw new JsonParseException(name + " is not an array");
    }

    private static List<String> texts(JsonObject object, String name) {
        return array(object, name).stream()
                .map(item -> required(item, name + "[]"))
                .toList();
    }

    private static String required(@Nullable JsonElement value, String what) {
        String text = text(value);
        if (text == null || text.length() > MAX_LENGTH) {
            throw new JsonParseException(what + (text == null ? " is missing" : " is too long"));
        }
        return text;
    }

    private static @Nullable String text(@Nullable JsonElement value) {
        return value != null && value.isJsonPrimitive() && !value.getAsString().isBlank()
                ? value.getAsString().strip()
                : null;
    }
}
