package io.jarquet.extract.internal.archive;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatesTest {
    private static final String NONE = "null null null null null";
    private static final String HASH = "0123456789abcdef0123456789abcdef0123456";

    @TempDir
    Path folder;

    /** A bar marks the end of the scanned root. */
    @ParameterizedTest
    @CsvSource({
        "|org/acme, org.acme",
        "org|acme, org.acme",
        "org/acme/lib/1.0|, org.acme",
        "|disk/central/org/acme, org.acme",
        "|me/stuff/com/acme/io, com.acme.io",
        "in|org/acme, org.acme",
        "org/data|com/acme, com.acme",
        "|de/acme/io, de.acme.io",
        "|de/acme/maven/plugins, de.acme.maven.plugins",
        "repo/de|acme, de.acme",
        "uk|org/acme, uk.org.acme",
        "|br/com/acme, br.com.acme",
        "|org/acme/repository/io, org.acme.repository.io",
        "|org/wso2/orbit/com/acme, org.wso2.orbit.com.acme",
        "|io/github/org, io.github.org",
        "|junit, junit",
        "|maven2/acme/tools, acme.tools",
        "|me/.m2/repository/acme/tools, acme.tools",
        "|repository/maven-public/junit, junit",
        "repository|maven-public/junit, junit",
        "|repository/maven-public/org/acme, org.acme",
        "|repository/our-proxy/junit, null",
        "|artifactory/libs-release-local/junit, junit",
        "|https/example.test/maven2/junit, junit",
        "|backup/junit, null",
        "|third_party, null",
        "de|acme, null",
        "de|acme/io, null",
        "|, null"
    })
    void theGroupIsRightOrMissingWhereverTheRootIs(String folders, String group) throws IOException {
        String above = folders.replace("/lib/1.0", "").replace('|', '/');
        new Jar().writeTo(folder.resolve("./" + above + "/lib/1.0/lib-1.0.jar"));

        Scanned scanned = Scanned.of(folder.resolve(folders.substring(0, folders.indexOf('|'))));

        assertThat(scanned.rows("archives", "group_id")).containsExactly(group);
    }

    @ParameterizedTest
    @CsvSource({
        "1.0/lib-1.0.jar, org.acme lib 1.0 null layout",
        "1.0/lib-1.0-linux-x86_64.JAR, org.acme lib 1.0 linux-x86_64 layout",
        "1.0-SNAPSHOT/lib-1.0-SNAPSHOT.jar, org.acme lib 1.0-SNAPSHOT null layout",
        "1.0-SNAPSHOT/lib-1.0-20240131.120000-7.war, org.acme lib 1.0-SNAPSHOT null layout",
        "1.0-SNAPSHOT/lib-1.0-20240131.120000-17-tests.jar, org.acme lib 1.0-SNAPSHOT tests layout",
        "1.0.SNAPSHOT/lib-1.0.20240131.120000-7.jar, org.acme lib 1.0.SNAPSHOT null layout",
        "1.0SNAPSHOT/lib-1.020240131.120000-7-tests.jar, org.acme lib 1.0SNAPSHOT tests layout",
        "1.0-snapshot/lib-1.0-20240131.120000-7.jar, org.acme lib 1.0-snapshot null layout",
        "SNAPSHOT/lib-20240131.120000-7.jar, org.acme lib SNAPSHOT null layout",
        "1.0-20240131.120000-7/lib-1.0-20240131.120000-7.jar, org.acme lib 1.0-SNAPSHOT null layout",
        "1%2B2/lib-1%2B2.jar, org.acme lib 1+2 null layout",
        "1%252B2/lib-1%252B2-sources.jar, org.acme lib 1+2 sources layout",
        "1%C3%A9/lib-1%C3%A9.jar, " + NONE,
        "1.0/lib-1.0-SNAPSHOT.jar, " + NONE,
        "1.0/lib-1.0.1.jar, " + NONE,
        "1.0/other-1.0.jar, " + NONE
    })
    void theLayoutGivesVersionAndClassifier(String path, String expected) throws IOException {
        new Jar().writeTo(folder.resolve("org/acme/lib/" + path));

        assertThat(coordinates()).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "lib-1.0.jar, lib-1.0.pom, 1.0, acme lib 1.0 null pom",
        "lib-1.0-sources.jar, lib-1.0.pom, 1.0, acme lib 1.0 sources pom",
        "lib.jar, lib.pom, 1.0, acme lib 1.0 null pom",
        "lib-1-20240131.120000-7-x.jar, lib-1-20240131.120000-7.pom, 1-SNAPSHOT, acme lib 1-SNAPSHOT x pom",
        "lib-1%2B2.jar, lib-1%2B2.pom, 1+2, acme lib 1+2 null pom",
        "lib-1.20240131.120000-7.jar, lib-1.20240131.120000-7.pom, 1.SNAPSHOT, acme lib 1.SNAPSHOT null pom",
        "lib-1.0-SNAPSHOT.jar, lib-1.0.pom, 1.0, " + NONE,
        "lib-1.0-20240131.120000-7.jar, lib-1.0.pom, 1.0, " + NONE,
        "lib-1.0.jar, lib-1.0.pom, 2.0, " + NONE,
        "lib-1.0-beta.jar, lib-1.0-beta.pom, 1.0, " + NONE,
        "x/acme/lib/1.0/lib-1.0.jar, x/acme/lib/1.0/lib-1.0.pom, ${revision}, acme lib 1.0 null layout"
    })
    void thePomBesideCountsIfItAgreesWithTheName(String jar, String pom, String version, String expected)
            throws IOException {
        Path file = new Jar().writeTo(folder.resolve(jar));
        Files.writeString(folder.resolve(pom), pom(version));

        assertThat(coordinates()).containsExactly(expected);
        assertThat(Scanned.of(file).maps("pom_dependencies")).hasSize(expected.equals(NONE) ? 0 : 1);
    }

    @Test
    void gradlesCacheGivesCoordinatesAndThePomFromAnotherFolder() throws IOException {
        Path version = folder.resolve("files-2.1/acme/lib/1.0");
        new Jar().writeTo(version.resolve(HASH + "/lib-1.0-sources.jar"));
        new Jar().writeTo(version.resolve(HASH + "1/library-release.aar"));
        Files.writeString(Files.createDirectory(version.resolve(HASH + "2")).resolve("lib-1.0.pom"), pom("1.0"));

        assertThat(coordinates()).containsExactly("acme lib 1.0 sources layout", "acme lib 1.0 null layout");
        assertThat(Scanned.of(folder).rows("pom_dependencies", "artifact_id")).containsExactly("used", "used");
    }

    @ParameterizedTest
    @CsvSource({
        "lib-1.0.jar, acme lib 1.0 null embedded",
        "lib-1.0-all.jar, acme lib 1.0 all embedded",
        "lib.jar, acme lib 1.0 null embedded",
        "acme.lib-1.0.jar, acme lib 1.0 null embedded",
        "acme_lib-1.0.jar, acme lib 1.0 null embedded",
        "lib-1.x.jar, acme lib 1.0 null embedded",
        "lib-2.x.jar, " + NONE,
        "lib-core-2.jar, shaded lib-core 2 null embedded",
        "lib-1.1.jar, " + NONE,
        "app.jar, " + NONE,
        "twin-3.jar, " + NONE
    })
    void theEmbeddedDescriptorMustMatchTheName(String name, String expected) throws IOException {
        Jar jar = embed(embed(new Jar(), "shaded", "lib-core", "2"), "acme", "lib", "1.0");
        embed(embed(jar, "one", "twin", "3"), "two", "twin", "3").writeTo(folder.resolve(name));

        assertThat(coordinates()).containsExactly(expected);
        assertThat(Scanned.of(folder).rows("embedded_poms", "ordinal", "group_id", "artifact_id", "version"))
                .containsExactly("0 shaded lib-core 2", "1 acme lib 1.0", "2 one twin 3", "3 two twin 3");
    }

    @ParameterizedTest
    @CsvSource({
        "stuff, com.origin embedded",
        "dev/stuff, com.origin embedded",
        "junit, junit layout",
        "org/acme, org.acme layout",
        "repository/dev/acme, dev.acme layout"
    })
    void aDescriptorOverrulesFoldersThatOnlyLookLikeAGroup(String folders, String expected) throws IOException {
        embed(new Jar(), "com.origin", "junit-x", "1.0")
                .writeTo(folder.resolve(folders + "/junit-x/1.0/junit-x-1.0.jar"));

        assertThat(Scanned.of(folder).rows("archives", "group_id", "coordinates_from"))
                .containsExactly(expected);
    }

    @Test
    void aJarsOwnDescriptorTellsAVersionFromAClassifier() throws IOException {
        Files.writeString(folder.resolve("lib-1.0.pom"), pom("1.0"));
        embed(new Jar(), "acme", "lib", "1.0-RC1").writeTo(folder.resolve("lib-1.0-RC1.jar"));
        embed(new Jar(), "acme", "lib", "1.0").writeTo(folder.resolve("lib-1.0-all.jar"));

        assertThat(coordinates()).containsExactly("acme lib 1.0-RC1 null embedded", "acme lib 1.0 all pom");
        assertThat(Scanned.of(folder).maps("pom_dependencies")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "cache/acme/lib/jars/lib-1.0.jar, ../ivy-1.0.xml, 1.0, acme lib 1.0 null layout",
        "cache/acme/lib/bundles/lib-1.0-M1.jar, ../ivy-1.0-M1.xml, 1.0-M1, acme lib 1.0-M1 null layout",
        "cache/acme/lib/srcs/lib-1.0-sources.jar, ../ivy-1.0.xml, 1.0, acme lib 1.0 sources layout",
        "local/acme/lib/1.0/jars/lib.jar, ../ivys/ivy.xml, 1.0, acme lib 1.0 null layout",
        "local/acme/lib/scala_2.12/sbt_1.0/2/docs/lib-javadoc.jar, ../ivys/ivy.xml, 2, acme lib 2 javadoc layout",
        "local/acme/lib/1.0/jars/other.jar, ../ivys/ivy.xml, 1.0, " + NONE,
        "local/acme/lib/1.0/jars/lib.jar, ../ivys/ivy.xml, ${version}, " + NONE
    })
    void ivysDescriptorGivesCoordinates(String jar, String descriptor, String revision, String expected)
            throws IOException {
        Path file = new Jar()
                .writeTo(folder.resolve(jar))
                .resolveSibling(descriptor)
                .normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, """
                \uFEFF<?xml version="1.0" encoding="UTF-8"?>
                <!-- A licence -->
                <ivy-module version="2.0" xmlns:e="urn:extra">
                  <info organisation="acme" module="lib" revision="%s" e:scalaVersion="2.12"/>
                </ivy-module>
                """.formatted(revision));

        assertThat(coordinates()).containsExactly(expected);
        assertThat(Scanned.of(folder).errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1.0, acme lib 1.0 null embedded", "2.0, " + NONE, "${revision}, " + NONE})
    void aPomInsideNeedsNoProperties(String version, String expected) throws IOException {
        new Jar().add("META-INF/maven/acme/lib/pom.xml", pom(version)).writeTo(folder.resolve("lib-1.0.jar"));

        assertThat(coordinates()).containsExactly(expected);
        assertThat(Scanned.of(folder).maps("pom_dependencies")).hasSize(expected.equals(NONE) ? 0 : 1);
    }

    @Test
    void aPlaceholderInThePropertiesIsNoVersion() throws IOException {
        embed(new Jar(), "acme", "lib", "${project.version}").writeTo(folder.resolve("lib.jar"));

        assertThat(coordinates()).containsExactly(NONE);
    }

    /** The descriptor is that of org.acme:acme-io:2. */
    @ParameterizedTest
    @CsvSource({
        "renamed.jar, A: 1, org/acme/io/A org/acme/io/net/B, true",
        "renamed.jar, Automatic-Module-Name: org.acme.acme.io, org/acme/A, true",
        "renamed.jar, Bundle-SymbolicName: acme-io|Export-Package: old.io;version=2, old/io/A, true",
        "acme.io.jar, A: 1, old/A, true",
        "io.jar, A: 1, old/A, false",
        "renamed.jar, A: 1, org/acme/A, false",
        "app.jar, A: 1, org/acme/io/A com/app/Main, false",
        "app.jar, Implementation-Title: acme-io, org/acme/io/A com/app/Main, false",
        "acme-io-3.jar, A: 1, org/acme/io/A, false"
    })
    void theOnlyDescriptorNamesARenamedJarIfItAccountsForEveryClass(
            String name, String manifest, String classes, boolean isOwn) throws IOException {
        Jar jar = embed(new Jar(), "org.acme", "acme-io", "2")
                .add("META-INF/MANIFEST.MF", manifest.replace('|', '\n') + "\n");
        for (String type : classes.split(" ", -1)) {
            jar.add(type + ".class", type);
        }
        jar.writeTo(folder.resolve(name));

        assertThat(coordinates()).containsExactly(isOwn ? "org.acme acme-io 2 null embedded" : NONE);
    }

    @Test
    void aNestedArchiveHasItsOwnCoordinatesOrNone() throws IOException {
        Jar lib = embed(new Jar(), "acme", "lib", "1.0").add("META-INF/maven/acme/lib/pom.xml", pom("1.0"));
        new Jar()
                .add("WEB-INF/lib/lib-1.0.jar", lib.toBytes())
                .add("app-2.jar", new Jar().toBytes())
                .writeTo(folder.resolve("org/acme/app/2/app-2.war"));

        assertThat(coordinates()).containsExactly("acme lib 1.0 null embedded", NONE, "org.acme app 2 null layout");
        assertThat(Scanned.of(folder).rows("pom_dependencies", "archive_id", "artifact_id"))
                .containsExactly("2 used");
    }

    @Test
    void aBrokenDownloadStillHasItsCoordinates() throws IOException {
        Files.writeString(folder.resolve("lib-1.0.jar"), "<html>");
        Files.writeString(folder.resolve("lib-1.0.pom"), pom("1.0"));

        assertThat(coordinates()).containsExactly("acme lib 1.0 null pom");
    }

    private List<String> coordinates() {
        return Scanned.of(folder)
                .rows("archives", "group_id", "artifact_id", "version", "classifier", "coordinates_from");
    }

    private static Jar embed(Jar jar, String group, String artifact, String version) {
        return jar.add(
                "META-INF/maven/" + group + "/" + artifact + "/pom.properties",
                "\uFEFFversion = %s \r\n#Generated\r\ngroupId:%s\r\nartifactId=%s".formatted(version, group, artifact));
    }

    private static String pom(String version) {
        return """
                <project><parent><groupId>acme</groupId><version>%s</version></parent><artifactId>lib</artifactId>
                <dependencies><dependency><artifactId>used</artifactId></dependency></dependencies></project>
                """.formatted(version);
    }
}
