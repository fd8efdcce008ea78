package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Hides two real libraries in other archives, in each way that builds do. */
class EmbeddedLibrariesTest extends ReportTestBase {
    private static final String JACKSON = "com.fasterxml.jackson.core:jackson-core";
    private static final String PACKAGE = "com/fasterxml/jackson/core/";

    private Map<String, byte[]> jackson;
    private Map<String, byte[]> junit;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Path real = RealJars.named("jackson-core-2.15.0.jar");
        jackson = Relocation.classesOf(real);
        junit = Relocation.classesOf(RealJars.named("junit-3.8.1.jar"));
        Map<String, byte[]> own = Javac.compile("package com.acme.app; public class Main {}");

        new Jar().addAll(jackson).writeTo(jarOf(repository, JACKSON + ":2.15.0"));
        new Jar().addAll(junit).writeTo(jarOf(repository, "junit:junit:3.8.1"));

        // The library again, which is no host.
        new Jar().addAll(without(jackson, "/async/")).writeTo(jarOf(repository, JACKSON + ":2.14.0"));
        new Jar().addAll(junit).addAll(own).writeTo(jarOf(repository, "junit:junit:3.8.1:all"));
        new Jar().addAll(junit).writeTo(jarOf(repository, "org.mirror:testing:1"));
        new Jar().addAll(junit).writeTo(repository.resolve("plain.jar"));

        // No word in the new package tells that it is a copy, and it is as short as the old.
        new Jar()
                .addAll(own)
                .addAll(Relocation.move(jackson, PACKAGE, "com/acme/app/x/"))
                .writeTo(jarOf(repository, "com.acme:whole:1"));
        // Having each class twice does not make a copy fuller than the library.
        var multi = new Jar().addAll(own);
        Relocation.move(jackson, PACKAGE, "com/acme/app/z/")
                .forEach((name, bytes) -> multi.add(name, bytes).add("META-INF/versions/9/" + name, bytes));
        multi.writeTo(jarOf(repository, "com.acme:multi:1"));
        Map<String, byte[]> few = without(jackson, "core/(\\w+/\\w+/|json|sym|filter|base|io/[A-M]|util/[A-I]|Json)");
        new Jar()
                .addAll(own)
                .addAll(Relocation.move(few, PACKAGE, "com/acme/app/y/"))
                .writeTo(jarOf(repository, "com.acme:app:1"));
        new Jar()
                .addAll(Relocation.rename(junit, name -> name.replaceFirst("^junit/(\\w+)/", "hidden/$1/\\$")))
                .writeTo(repository.resolve("dollars.jar"));
        new Jar()
                .addAll(own)
                .addAll(junit)
                .add("META-INF/maven/junit/junit/pom.properties", "groupId=junit\nartifactId=junit\nversion=3.8.0\n")
                .writeTo(jarOf(repository, "com.acme:fat:1"));
        new Jar()
                .add("WEB-INF/lib/jackson-core-2.15.0.jar", Files.readAllBytes(real))
                .add("WEB-INF/lib/unnamed.jar", new Jar().addAll(junit).toBytes())
                .writeTo(repository.resolve("app.war"));

        // A module that was later split off is not the origin of its classes.
        new Jar()
                .addAll(without(junit, "/(awtui|swingui|textui|runner|extensions)/"))
                .builtAt(LocalDateTime.of(2023, 3, 4, 5, 6))
                .writeTo(jarOf(repository, "junit:junit-framework:5"));

        for (String name : List.of("one", "two")) {
            new Jar()
                    .addAll(Javac.compile(
                            "package " + name + "; public class Failure extends Exception {}",
                            "package " + name + "; public interface Listener { void changed(); }",
                            "package " + name + "; public class Holder { int n; int n() { return n; } }"))
                    .writeTo(jarOf(repository, "trivial:" + name + ":1"));
        }
    }

    private static Map<String, byte[]> without(Map<String, byte[]> classes, String pattern) {
        Map<String, byte[]> rest = new TreeMap<>(classes);
        rest.keySet().removeIf(name -> name.matches(".*" + pattern + ".*"));
        return rest;
    }

    @Test
    void findsEveryHostAndNoOtherArchive() {
        assertThat(report("embedded-libraries", "path", "library", "kind"))
                .containsExactly(
                        "app.war " + JACKSON + " nested",
                        "app.war junit:junit nested",
                        "com/acme/app/1/app-1.jar " + JACKSON + " relocated",
                        "com/acme/fat/1/fat-1.jar junit:junit copied",
                        "com/acme/multi/1/multi-1.jar " + JACKSON + " relocated",
                        "com/acme/whole/1/whole-1.jar " + JACKSON + " relocated",
                        "dollars.jar junit:junit relocated");
    }

    @Test
    void aSelectedHostIsStillComparedWithEveryLibraryAndVersion() {
        var options = ReportOptions.defaults().only("com.acme:whole").param("library", "*:jackson-*");
        assertThat(report("embedded-libraries", options, "library", "likely_versions", "share"))
                .containsExactly(JACKSON + " 2.15.0 1.0");
    }

    @Test
    void aLibraryThatTheCorpusLacksIsAnErrorAndNotAnEmptyList() {
        assertThatThrownBy(() ->
                        report("embedded-libraries", ReportOptions.defaults().param("library", "*:log4j-core")))
                .hasMessageContaining("no archive with classes has the GROUP:ARTIFACT *:log4j-core");
    }

    @Test
    void everyClassOfACopyIsListedWithItsOriginalNameEvenIfTrivial() {
        var options = ReportOptions.defaults().only("com.acme:whole").detail();
        assertThat(report("embedded-libraries", options, "class_name", "original_name"))
                .containsExactlyInAnyOrderElementsOf(jackson.keySet().stream()
                        .map(entry -> entry.replace(".class", ""))
                        .map(name -> name.replace(PACKAGE, "com/acme/app/x/") + " " + name)
                        .toList());
    }

    @Test
    void usageReportsTellEmbeddedSitesFromAnArchivesOwn() {
        List<String> rows = report("reflection", "library", "sites", "embedded_sites");
        int sites = junit.values().stream()
                .mapToInt(EmbeddedLibrariesTest::reflectiveCalls)
                .sum();
        assertThat(rows)
                .contains(
                        "junit:junit " + sites + " 0",
                        "com.acme:fat " + sites + " " + sites,
                        "dollars.jar " + sites + " " + sites);
    }

    @Test
    void theViewHasEachEmbeddedEntryOnce() {
        assertThat(query("""
                SELECT path, kind, count(*) FROM embedded_classes JOIN (SELECT archive_id, path FROM archives) USING (archive_id)
                WHERE library = 'junit:junit' GROUP BY ALL ORDER BY ALL
                """))
                .containsExactly(
                        "app.war!/WEB-INF/lib/unnamed.jar nested " + junit.size(),
                        "com/acme/fat/1/fat-1.jar copied " + junit.size(),
                        "dollars.jar relocated " + junit.size());
    }

    /** JUnit 3 predates the rest of the reflection API. */
    private static int reflectiveCalls(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return (int) type.methods.stream()
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .filter(instruction -> instruction instanceof MethodInsnNode call
                        && (call.owner + "." + call.name)
                                .matches(
                                        "java/lang/(Class\\.(forName|newInstance|get(Declared)?(Method|Field|Constructor)s?)|ClassLoader\\.loadClass"
                                                + "|reflect/(Method\\.invoke|Constructor\\.newInstance))"))
                .count();
    }

    @Test
    void aDeclaredVersionBeatsTheBestMatch() {
        assertThat(report(
                        "embedded-libraries",
                        ReportOptions.defaults().only("com.acme:fat"),
                        "likely_versions",
                        "share"))
                .containsExactly("3.8.0 1.0");
    }
}
