package io.jarquet.queries.mirror;

import static io.jarquet.queries.mirror.Mirror.classes;
import static io.jarquet.queries.mirror.Mirror.depends;
import static io.jarquet.queries.mirror.Mirror.imports;
import static io.jarquet.queries.mirror.Mirror.license;
import static io.jarquet.queries.mirror.Mirror.manages;
import static io.jarquet.queries.mirror.Mirror.movedTo;
import static io.jarquet.queries.mirror.Mirror.on;
import static io.jarquet.queries.mirror.Mirror.parent;
import static io.jarquet.queries.mirror.Mirror.scope;
import static io.jarquet.queries.mirror.Mirror.tag;
import static io.jarquet.queries.mirror.Mirror.without;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Versions;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import io.jarquet.queries.internal.mirror.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Effective POMs, and the questions on them. */
class DependenciesTest extends ReportTestBase {
    private static final ReportOptions ALL = ReportOptions.defaults();

    private Path folder;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        folder = repository;
        Mirror mirror = new Mirror(repository);
        mirror.pom("bom:1", manages(on("io:2")));
        mirror.pom(
                "base:1",
                license("The Apache Software License, Version 2.0"),
                tag("properties", tag("log.version", "1")),
                manages(on("web:1"), imports("bom:1")));
        mirror.jar(
                "app:1",
                parent("base:1"),
                depends(
                        on("web:", without("xml")),
                        on("log:${log.version}", scope("runtime")),
                        on("io:"),
                        on("old:1"),
                        on("extra:1", tag("optional", "true")),
                        on("check:1", scope("test"))));
        mirror.jar("web:1", license("Apache-2.0"), depends(on("io:1"), on("xml:1"), on("util:[1,3)")));
        mirror.jar("log:1", license("MIT or Apache 2"), depends(on("text:1")));
        for (int version = 1; version <= 3; version++) {
            LocalDateTime built = LocalDateTime.of(2016 + 2 * version, 6, 1, 12, 0);
            mirror.jar("io:" + version, classes("io/C").builtAt(built));
            mirror.jar("util:" + version, classes("util/C").builtAt(built));
        }
        Files.writeString(
                repository.resolve("g/util/maven-metadata-local.xml"),
                tag(
                        "metadata",
                        tag(
                                "versioning",
                                tag("versions", tag("version", "1"), tag("version", "2"), tag("version", "3")))));
        mirror.pom("old:1", movedTo("renamed:1"));
        for (String release : List.of("renamed:1", "xml:1", "text:1", "extra:1", "check:1")) {
            mirror.jar(release);
        }
        mirror.jar("orphan:1", parent("lost:1"), depends(on("io:"), on("absent:1")));
    }

    @Test
    void aProjectGetsWhatMavenGivesIt() throws Exception {
        for (String release : List.of("g:app:1", "g:web:1", "g:log:1")) {
            assertThat(lines(corpus.dependencies(release), "artifact_id", "version", "scope", "depth"))
                    .isNotEmpty()
                    .isEqualTo(Maven.resolve(folder, release));
        }
        assertThat(lines(corpus.dependencies("g:app"), "artifact_id", "version", "scope", "depth", "via"))
                .containsExactly(
                        "web 1 compile 1 NULL",
                        "util 2 compile 2 g:web:1",
                        "log 1 runtime 1 NULL",
                        "text 1 runtime 2 g:log:1",
                        "io 2 compile 1 NULL",
                        "renamed 1 compile 1 NULL");
    }

    @Test
    void whatIsNotKnownIsARowWithTheReason() {
        Result result = corpus.dependencies("g:orphan:1");
        assertThat(lines(result, "artifact_id", "version", "problem"))
                .containsExactly("io NULL parent g:lost:1 is missing", "absent 1 its POM is missing");
        assertThat(result.remarks().get(0)).contains("There may be more: parent g:lost:1 is missing");
        assertThat(report("unresolved-dependencies")).containsExactly("parent g:lost:1 is missing 1 1 g:orphan:1");
    }

    @Test
    void eachVersionSaysWhereItComesFrom() {
        assertThat(query("""
                SELECT dependency_artifact_id, dependency_version, version_from, exclusions
                FROM dependencies WHERE artifact_id = 'app' AND ordinal < 4 ORDER BY ordinal"""))
                .containsExactly("web 1 managed ['g:xml']", "log 1 property []", "io 2 bom []", "old 1 declared []");
    }

    @Test
    void dependentsAreThoseThatMediationLeavesWithTheVersion() {
        String[] columns = {"artifact_id", "resolved_version", "via"};
        assertThat(lines(corpus.dependents("g:io", ALL), columns))
                .containsExactly("app 2 NULL", "orphan NULL NULL", "web 1 NULL");
        Result old = corpus.dependents("g:io:(,2)", ALL);
        assertThat(lines(old, columns)).containsExactly("web 1 NULL");
        assertThat(old.remarks().get(0))
                .contains("With another version: 1.", "not known: 1.", "through 1 missing POMs, 1 that are not whole");
        assertThat(lines(corpus.dependents("g:util", ALL.only("g:app")), columns))
                .containsExactly("app 2 g:web:1");
        assertThat(lines(corpus.dependents("g:xml", ALL), columns)).containsExactly("web 1 NULL");
        assertThat(lines(corpus.dependents("g:absent", ALL), columns)).containsExactly("orphan 1 NULL");
        assertThatThrownBy(() -> corpus.dependents("g:utl", ALL)).hasMessageContaining("did you mean g:util");
    }

    @Test
    @Tag("slow")
    void aClassPathMarksWhatIsNotOnIt() {
        try (Database database = Database.open(dataset, null, null);
                Session session = database.session(null)) {
            ClassPath pinned = ClassPath.of(session, "g:app:1", List.of(new Gav("g", "io", "3")));
            assertThat(pinned.archiveIds().stream()
                            .flatMap(id ->
                                    query("SELECT parse_filename(path, true) FROM archives WHERE archive_id = " + id)
                                            .stream()))
                    .containsExactly("app-1", "web-1", "util-2", "log-1", "text-1", "io-3", "renamed-1");
            assertThat(describe(pinned)).endsWith("g:renamed:1 PRESENT 1", "g:extra:1 OPTIONAL 1");
            assertThat(describe(ClassPath.of(session, "g:orphan", List.of())))
                    .containsExactly("g:orphan:1 PRESENT 1", "g:io:? UNRESOLVED 0", "g:absent:1 ABSENT 0");
        }
    }

    private static List<String> describe(ClassPath path) {
        return path.entries().stream()
                .map(entry -> entry.artifact() + " " + entry.standing() + " "
                        + entry.archiveIds().size())
                .toList();
    }

    @Test
    void aLicenceIsInheritedAndAnUnknownOneIsNotAnAbsentOne() {
        assertThat(report("licenses", "license", "archives", "inherited"))
                .containsExactly("(none stated) 11 0", "Apache-2.0 2 1", "(unknown) 1 0", "MIT or Apache 2 1 0");
        assertThat(report("licenses", ALL.only("g:app").detail(), "stated_by")).containsExactly("g:base:1");
    }

    @Test
    void librariesAreRankedByThoseThatDeclareThem() {
        assertThat(report("most-depended-on", "library", "libraries", "passed_on"))
                .startsWith("g:io 3 3")
                .contains("g:renamed 1 1", "g:extra 1 0");
    }

    @Test
    void lagCountsLaterReleasesAndYears() {
        assertThat(report("dependency-lag"))
                .containsExactly("g:web 1 3 2 0 3 6.0 g:io 1 -> 3", "g:app 1 5 1 0 1 2.0 g:io 2 -> 3");
    }

    @Test
    @Tag("slow")
    void aRangeSelectsAsMavenWould() {
        List<String> versions = List.of("0.9", "1", "1.0.0", "1.5-rc1", "1.5", "2.0-SNAPSHOT", "2", "2.0.1", "10");
        List<String> ranges = List.of("[1,2)", "(1,2]", "[1.0]", "(,1.5)", "[2,)", "(,1],[2.0.1, 10)");
        String query = "SELECT r, v FROM unnest(%s) a(r), unnest(%s) b(v) WHERE version_in(v, r)"
                .formatted("['" + String.join("', '", ranges) + "']", "['" + String.join("', '", versions) + "']");
        assertThat(query(query))
                .containsExactlyInAnyOrderElementsOf(ranges.stream()
                        .flatMap(range ->
                                Versions.parse(range).among(versions).stream().map(in -> range + " " + in))
                        .toList());
        assertThat(report("components", ALL.only("g:*i*:[2,3),(3,)"), "purl"))
                .containsExactly("pkg:maven/g/io@2", "pkg:maven/g/util@2");
        assertThat(report("api-usage", ALL.param("library", "g:io:[1,3)"), "library"))
                .containsExactly("g:io:2");
        assertThat(corpus.show("io.C@g:io:[1,3)")).contains("io-2.jar").doesNotContain("io-1.jar", "io-3.jar");
        assertThatThrownBy(() -> ALL.only("g:io:[1,2")).hasMessageContaining("is not a version range");
        assertThat(query("SELECT version_in('1', '[1,2')")).containsExactly("NULL");
    }

    @Test
    void coordinatesThatMatchNothingSuggestCoordinates() {
        assertThatThrownBy(() -> corpus.show("g:io:4")).hasMessage("the dataset has no release g:io:4; it has 3, 2, 1");
        assertThatThrownBy(() -> corpus.show("org.wrong:renamed:1"))
                .hasMessage("the dataset has no library org.wrong:renamed; did you mean g:renamed?");
    }

    @Test
    @Tag("slow")
    void oneScreenHasEverySubject() {
        assertThat(corpus.show("g:web:[1,2)").lines().map(line -> line.strip().replaceAll(" +", " ")))
                .containsSubsequence(
                        "g:web:1",
                        "Licence Apache-2.0",
                        "Path g/web/1/web-1.jar",
                        "SHA-256 "
                                + query("SELECT sha256 FROM archives WHERE artifact_id = 'web'")
                                        .get(0),
                        "Dependencies: 3 in all, 3 of them direct.",
                        "g:util:2 compile",
                        "g:app:1 directly",
                        "Components: No other library was found in it.",
                        "jdk-internals none",
                        "Other versions: The dataset has none.");
    }
}
