package io.jarquet.web.internal.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;

/** A view's address. Names from jars are always parameters, never part of the path, so any name can be one. */
public record Address(String path, Map<String, String> parameters) {
    public static Address of(String path) {
        return new Address(path, Map.of());
    }

    /** Returns nothing for a parameter that is not there. */
    public String get(String name) {
        return parameters.getOrDefault(name, "");
    }

    boolean has(String name) {
        return parameters.containsKey(name);
    }

    public Address with(String name, Object value) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        changed.put(name, value.toString());
        return new Address(path, changed);
    }

    Address withUnlessEmpty(String name, String value) {
        return value.isEmpty() ? this : with(name, value);
    }

    public Address without(String... names) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        for (String name : names) {
            changed.remove(name);
        }
        return new Address(path, changed);
    }

    /** Returns the parameters whose names have this prefix, without it. */
    Map<String, String> below(String prefix) {
        Map<String, String> found = new LinkedHashMap<>();
        parameters.forEach((name, value) -> {
            if (name.startsWith(prefix)) {
                found.put(name.substring(prefix.length()), value);
            }
        });
        return found;
    }

    @Override
    public String toString() {
        return parameters.isEmpty()
                ? path
                : parameters.entrySet().stream()
                        .map(entry -> encoded(entry.getKey()) + "=" + encoded(entry.getValue()))
                        .collect(joining("&", path + "?", ""));
    }

    /** A query may hold slashes and colons, and is easier to read with them. */
    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("%2F", "/").replace("%3A", ":");
    }
}
