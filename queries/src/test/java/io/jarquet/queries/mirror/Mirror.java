package io.jarquet.queries.mirror;

import static io.jarquet.queries.ReportTestBase.jarOf;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a small Maven repository. Coordinates are {@code ARTIFACT:VERSION}, in the group {@code g}. */
record Mirror(Path folder) {
    static String tag(String name, String... content) {
        return "<" + name + ">" + String.join("", content) + "</" + name + ">";
    }

    /** Returns the elements of coordinates; {@code a:} has no version. */
    static String named(String release) {
        String[] parts = release.split(":", -1);
        return tag("groupId", "g") + tag("artifactId", parts[0]) + (parts[1].isEmpty() ? "" : tag("version", parts[1]));
    }

    static String on(String release, String... more) {
        return tag("dependency", named(release), String.join("", more));
    }

    static String depends(String... dependencies) {
        return tag("dependencies", dependencies);
    }

    static String manages(String... dependencies) {
        return tag("dependencyManagement", depends(dependencies));
    }

    static String imports(String release) {
        return on(release, tag("type", "pom"), scope("import"));
    }

    static String scope(String scope) {
        return tag("scope", scope);
    }

    static String without(String artifact) {
        return tag("exclusions", tag("exclusion", named(artifact + ":")));
    }

    static String parent(String release) {
        return tag("parent", named(release));
    }

    static String movedTo(String release) {
        return tag("distributionManagement", tag("relocation", named(release)));
    }

    static String license(String name) {
        return tag("licenses", tag("license", tag("name", name)));
    }

    static String project(String release, String... content) {
        return tag("project", tag("modelVersion", "4.0.0"), named(release), String.join("", content));
    }

    /** Returns a jar of empty classes. */
    static Jar classes(String... names) {
        Jar jar = new Jar();
        for (String name : names) {
            jar.add(name + ".class", new ClassForge(name).build());
        }
        return jar;
    }

    Path file(String release, String extension) {
        Path jar = jarOf(folder, "g:" + release);
        return jar.resolveSibling(jar.getFileName().toString().replaceFirst("jar$", extension));
    }

    /** Writes a POM without a jar. */
    void pom(String release, String... content) throws IOException {
        write(release, tag("packaging", "pom"), String.join("", content));
    }

    /** Writes a POM, and a jar whose one class is named after the artifact. */
    void jar(String release, String... content) throws IOException {
        jar(release, classes(release.split(":", -1)[0] + "/C"), content);
    }

    void jar(String release, Jar jar, String... content) throws IOException {
        jar.writeTo(file(release, "jar"));
        write(release, content);
    }

    void write(String release, String... content) throws IOException {
        Files.createDirectories(file(release, "pom").getParent());
        Files.writeString(file(release, "pom"), project(release, content));
    }
}
