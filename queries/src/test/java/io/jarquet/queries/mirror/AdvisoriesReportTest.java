package io.jarquet.queries.mirror;

import static io.jarquet.queries.mirror.Mirror.classes;
import static io.jarquet.queries.mirror.Mirror.depends;
import static io.jarquet.queries.mirror.Mirror.on;
import static io.jarquet.queries.mirror.Mirror.parent;
import static io.jarquet.queries.mirror.Mirror.without;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The library {@code g:zip} has a fault that its version 2 mends. */
class AdvisoriesReportTest extends ReportTestBase {
    private Path osv;
    private Map<String, byte[]> compiled;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        osv = Files.writeString(repository.resolveSibling("osv.json"), """
                {"id": "TEST-1", "modified": "2024-01-01T00:00:00Z", "affected": [{
                  "package": {"ecosystem": "Maven", "name": "g:zip"},
                  "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "2"}]}]}]}
                """);
        List<String> sources = new ArrayList<>();
        for (String name : List.of("zip", "host.shaded.zip")) {
            for (int part = 0; part < 10; part++) {
                sources.add("package %s; public class Part%d { public int step%2$d(int x) { %s return x; } }"
                        .formatted(name, part, "x = x * 3 + 1; ".repeat(12 + part)));
            }
        }
        compiled = Javac.compile(sources.toArray(String[]::new));
        Mirror mirror = new Mirror(repository);
        Jar faulty = parts(new Jar(), "zip", 0, 6);
        mirror.jar("zip:1", faulty);
        mirror.jar("zip:2", parts(new Jar(), "zip", 0, 10));
        new Jar().add("Part0.java", "").writeTo(mirror.file("zip:1:sources", "jar"));
        faulty.writeTo(repository.resolve("renamed.jar"));
        new Jar().add("WEB-INF/lib/z.jar", faulty.toBytes()).writeTo(repository.resolve("site.war"));

        mirror.jar("guessed:1", parts(classes("host/A"), "host/shaded/zip", 0, 6));
        mirror.jar("republished:7", parts(new Jar().add("NOTICE", ""), "zip", 0, 6));
        mirror.jar("mended:1", parts(classes("host/B"), "host/shaded/zip", 0, 10));
        mirror.jar("trimmed:1", parts(classes("host/C"), "host/shaded/zip", 0, 8));
        mirror.jar(
                "declared:1",
                parts(classes("host/D"), "host/shaded/zip", 0, 10)
                        .add("META-INF/maven/g/zip/pom.properties", "groupId=g\nartifactId=zip\nversion=1.9\n"));

        mirror.jar("direct:1", depends(on("zip:1")));
        mirror.jar("far:1", depends(on("direct:1")));
        mirror.jar("nearer:1", depends(on("direct:1"), on("zip:2")));
        mirror.jar("excluding:1", depends(on("direct:1", without("zip"))));
        mirror.jar("through:1", depends(on("declared:1")));
        mirror.jar("vague:1", parent("lost:1"), depends(on("zip:")));
    }

    private Jar parts(Jar jar, String folder, int from, int to) {
        for (int part = from; part < to; part++) {
            String entry = folder + "/Part" + part + ".class";
            jar.add(entry, compiled.get(entry));
        }
        return jar;
    }

    @Test
    void anAdvisoryFindsJarsCopiesAndDependents() {
        Result result = corpus.report("advisories", ReportOptions.defaults().param("osv", osv));
        assertThat(lines(result, "status", "how", "path", "version", "version_from", "fixed_in", "chain"))
                .containsExactly(
                        "affected is g/republished/7/republished-7.jar 1 guess 2 NULL",
                        "affected is g/zip/1/zip-1.jar 1 coordinates 2 NULL",
                        "affected is renamed.jar 1 checksum 2 NULL",
                        "affected embeds g/declared/1/declared-1.jar 1.9 pom.properties 2 NULL",
                        "affected embeds g/guessed/1/guessed-1.jar 1 guess 2 NULL",
                        "affected embeds site.war 1 checksum 2 WEB-INF/lib/z.jar",
                        "affected depends g/direct/1/direct-1.jar 1 pom 2 g:zip:1",
                        "affected depends g/far/1/far-1.jar 1 pom 2 g:direct:1 > g:zip:1",
                        "affected depends g/through/1/through-1.jar 1.9 pom.properties 2 g:declared:1 (embeds it)",
                        "unknown embeds g/trimmed/1/trimmed-1.jar 2 guess NULL NULL",
                        "unknown depends g/vague/1/vague-1.jar NULL NULL NULL g:zip:?");
        assertThat(result.remarks().get(0))
                .contains("affected: 9 of 15, and 2 more may be", "Advisories read: 1", "could not be identified: 1.");
    }

    @Test
    @Tag("slow")
    void aSelectedDependentIsStillJudgedByTheWholeCorpus() {
        assertThat(report(
                        "advisories", ReportOptions.defaults().param("osv", osv).only("g:through"), "how", "version"))
                .containsExactly("depends 1.9");
    }

    @Test
    void withoutAdvisoriesThereIsNoAllClear() {
        assertThatThrownBy(() -> corpus.report("advisories")).hasMessageContaining("--param osv=PATH");
    }

    @Test
    @Tag("slow")
    void aComponentSaysHowItsVersionIsKnown() {
        assertThat(report("components", ReportOptions.defaults().param("how", "embeds")))
                .containsExactly(
                        "g/declared/1/declared-1.jar embeds pkg:maven/g/zip@1.9 pom.properties relocated NULL",
                        "g/guessed/1/guessed-1.jar embeds pkg:maven/g/zip@1 guess relocated NULL",
                        "g/mended/1/mended-1.jar embeds pkg:maven/g/zip@2 guess relocated NULL",
                        "g/trimmed/1/trimmed-1.jar embeds pkg:maven/g/zip@2 guess relocated NULL",
                        "site.war embeds pkg:maven/g/zip@1 checksum nested WEB-INF/lib/z.jar");
        assertThat(query("SELECT purl FROM components WHERE contains(purl, '?')"))
                .containsExactly("pkg:maven/g/zip@1?classifier=sources");
    }
}
