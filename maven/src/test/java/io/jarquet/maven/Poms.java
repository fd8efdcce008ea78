package io.jarquet.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.model.PomSource;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** POMs in memory, written in a short form. Coordinates without a group are in the group {@code g}. */
public final class Poms implements PomSource {
    private final Map<Gav, String> texts = new LinkedHashMap<>();

    public static Gav gav(String text) {
        String[] parts = (text.split(":", -1).length == 2 ? "g:" + text : text).split(":", -1);
        return new Gav(parts[0], parts[1], parts[2]);
    }

    public static String tag(String name, String... content) {
        return "<" + name + ">" + String.join("", content) + "</" + name + ">";
    }

    /** Returns the elements of coordinates; {@code a:} has no version. */
    public static String coordinates(String text) {
        Gav gav = gav(text);
        return tag("groupId", gav.groupId())
                + tag("artifactId", gav.artifactId())
                + (gav.version().isEmpty() ? "" : tag("version", gav.version()));
    }

    public static String dependency(String text, String... more) {
        return tag("dependency", coordinates(text), String.join("", more));
    }

    public static String dependencies(String... dependencies) {
        return tag("dependencies", dependencies);
    }

    public static String managing(String... dependencies) {
        return tag("dependencyManagement", dependencies(dependencies));
    }

    public static String bom(String text) {
        return dependency(text, tag("type", "pom"), tag("scope", "import"));
    }

    public static String parent(String text) {
        return tag("parent", coordinates(text));
    }

    public static String movedTo(String text) {
        return tag("distributionManagement", tag("relocation", coordinates(text)));
    }

    public static String project(String text, String... content) {
        return tag("project", tag("modelVersion", "4.0.0"), coordinates(text), String.join("", content));
    }

    public Poms jar(String text, String... content) {
        return raw(text, project(text, content));
    }

    public Poms pom(String text, String... content) {
        return jar(text, tag("packaging", "pom"), String.join("", content));
    }

    public Poms raw(String text, String xml) {
        texts.put(gav(text), xml);
        return this;
    }

    public Map<Gav, String> all() {
        return texts;
    }

    @Override
    public Optional<byte[]> read(Gav gav) {
        return Optional.ofNullable(texts.get(gav)).map(text -> text.getBytes(UTF_8));
    }

    @Override
    public Collection<String> versions(Library library) {
        return texts.keySet().stream()
                .filter(gav -> gav.library().equals(library))
                .map(Gav::version)
                .toList();
    }
}
