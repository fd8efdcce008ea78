package io.jarquet.queries.mirror;

import static io.jarquet.queries.ReportTestBase.lines;
import static io.jarquet.queries.mirror.Mirror.classes;
import static io.jarquet.queries.mirror.Mirror.depends;
import static io.jarquet.queries.mirror.Mirror.imports;
import static io.jarquet.queries.mirror.Mirror.manages;
import static io.jarquet.queries.mirror.Mirror.on;
import static io.jarquet.queries.mirror.Mirror.parent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.extract.Scan;
import io.jarquet.queries.Corpus;
import io.jarquet.queries.Index;
import io.jarquet.queries.ReportOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A mirror that changes between three scans, of which the first and the last are indexed. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NightlyTest {
    private static final ReportOptions ALL = ReportOptions.defaults();
    private static final String VERSIONS =
            "SELECT artifact_id, dependency_version, unresolved_reason FROM dependencies ORDER BY ALL";

    private List<String> atFirst;
    private Corpus corpus;

    @BeforeAll
    void scanThreeTimes(@TempDir Path folder) throws IOException {
        Mirror mirror = new Mirror(folder.resolve("mirror"));
        Path dataset = folder.resolve("dataset");
        Scan scan = Scan.of(List.of(mirror.folder())).into(dataset).prune(true);
        mirror.pom("middle:1", parent("late:1"));
        mirror.jar("mended:1", parent("middle:1"), depends(on("lib:")));
        mirror.pom("inner:1", manages(on("lib:1")));
        mirror.pom("outer:1", manages(imports("inner:1")));
        mirror.jar("importing:1", manages(imports("outer:1")), depends(on("lib:")));
        mirror.pom("range:1", manages(on("lib:1")));
        mirror.jar("ranging:1", parent("range:[1,)"), depends(on("lib:")));
        mirror.pom("leaving:1", manages(on("lib:1")));
        mirror.jar("orphaned:1", parent("leaving:1"), depends(on("lib:")));
        mirror.jar("steady:1", depends(on("lib:1")));
        for (String release : List.of("lib:1", "lib:2-SNAPSHOT", "back:1", "gone:1")) {
            mirror.jar(release);
        }
        scan.run();
        Index.update(dataset);
        try (Corpus first = Corpus.open(dataset)) {
            atFirst = lines(first.query(VERSIONS));
        }

        Files.delete(mirror.file("back:1", "jar"));
        Files.delete(mirror.file("leaving:1", "pom"));
        mirror.pom("late:1", manages(on("lib:3")));
        mirror.pom("inner:1", manages(on("lib:22")));
        mirror.pom("range:2", manages(on("lib:4")));
        mirror.jar("lib:3");
        scan.run();

        Files.delete(mirror.file("gone:1", "jar"));
        for (String release : List.of("lib:1", "lib:2-SNAPSHOT", "back:1")) {
            mirror.jar(release, classes("other/Bytes", "other/More"));
        }
        scan.run();
        Index.update(dataset);
        corpus = Corpus.open(dataset);
    }

    @AfterAll
    void close() {
        corpus.close();
    }

    @Test
    void theIndexFollowsEveryChangeToAParentOrBom() {
        assertThat(atFirst)
                .containsExactly(
                        "importing 1 NULL",
                        "mended NULL parent g:late:1 is missing",
                        "orphaned 1 NULL",
                        "ranging 1 NULL",
                        "steady 1 NULL");
        assertThat(lines(corpus.query(VERSIONS)))
                .containsExactly(
                        "importing 22 NULL",
                        "mended 3 NULL",
                        "orphaned NULL parent g:leaving:1 is missing",
                        "ranging 4 NULL",
                        "steady 1 NULL");
    }

    @Test
    void aReleaseWithOtherBytesIsFlaggedAndASnapshotIsNot() {
        assertThat(lines(corpus.report("changes", ALL.since("1")), "scan_id", "change", "release", "is_republished"))
                .containsExactly(
                        "3 added g:back:1 true",
                        "3 changed g:lib:1 true",
                        "3 dropped g:gone:1 false",
                        "3 changed g:lib:2-SNAPSHOT false",
                        "2 dropped g:back:1 false",
                        "2 added g:lib:3 false");
        assertThat(lines(corpus.report("changes", ALL.only("g:gone")), "change"))
                .containsExactly("dropped", "added");
        assertThat(corpus.report("changes", ALL.param("change", "republished")).rows())
                .hasSize(2);
    }

    @Test
    void sinceKeepsWhatWasAddedOrChangedLater() {
        assertThat(arrived("previous")).containsExactly("back@1", "lib@1", "lib@2-SNAPSHOT");
        assertThat(arrived("1")).containsExactly("back@1", "lib@1", "lib@2-SNAPSHOT", "lib@3");
        assertThat(arrived("2001-01-01")).hasSize(9);
        assertThat(corpus.report("components", ALL.since("2999-01-01T01:00+01:00"))
                        .remarks())
                .contains("Only what arrived since 2999-01-01 00:00 UTC.", "That is no archive at all.");
        assertThatThrownBy(() -> arrived("4")).hasMessageContaining("there is no scan 4");
        assertThatThrownBy(() -> arrived("20010101")).hasMessageContaining("a date such as");
    }

    private List<String> arrived(String since) {
        return lines(corpus.report("components", ALL.since(since)), "purl").stream()
                .map(purl -> purl.replace("pkg:maven/g/", ""))
                .toList();
    }
}
