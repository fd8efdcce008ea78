package io.jarquet.queries.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.DiffOptions;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Four releases of a library: a patch that breaks only what is internal, a minor one that breaks, and a mild major. */
class UpgradesTest extends ReportTestBase {
    private static final List<String> SHARED =
            List.of("package p; public @interface Beta {}", "package p; public class Sub extends Api {}");

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> first = compile(
                "public void gone() {} protected void opens() {} @Beta public void trial() {}",
                "default void stop() {}",
                "package p.internal; public class Tool {}",
                "package u; class Caller { void call(p.Sub sub) { sub.gone(); } }",
                "package u; class Job implements p.Task {}",
                "package v; class Heir extends p.Api { @Override public void opens() {} }",
                "package v; class Stopper implements p.Task { public void stop() {} }");
        write(repository, "g:lib:1.0.0", first, "p/");
        write(
                repository,
                "g:lib:1.0.1",
                compile("public void gone() {} protected void opens() {}", "default void stop() {}"),
                "p/");
        Map<String, byte[]> minor = compile("public void opens() {}", "void stop();");
        write(repository, "g:lib:1.1", minor, "p/");
        write(repository, "g:lib:1.2-SNAPSHOT", first, "p/");
        write(repository, "g:lib:2", compile("public void opens() {} public void fresh() {}", "void stop();"), "p/");
        for (String client : List.of("u", "v")) {
            Path jar = write(repository, "g:" + client + ":1", first, client + "/");
            Files.writeString(jar.resolveSibling(client + "-1.pom"), """
                    <project><modelVersion>4.0.0</modelVersion>
                    <groupId>g</groupId><artifactId>%s</artifactId><version>1</version><dependencies><dependency>
                    <groupId>g</groupId><artifactId>lib</artifactId><version>1.0.1</version>
                    </dependency></dependencies></project>""".formatted(client));
        }
    }

    private static Map<String, byte[]> compile(String api, String task, String... others) {
        List<String> sources = new ArrayList<>(SHARED);
        sources.add("package p; public class Api { " + api + " }");
        sources.add("package p; public interface Task { " + task + " }");
        sources.addAll(List.of(others));
        return Javac.compile(sources.toArray(String[]::new));
    }

    private static Path write(Path repository, String coordinates, Map<String, byte[]> classes, String prefix)
            throws IOException {
        Map<String, byte[]> kept = new TreeMap<>(classes);
        kept.keySet().removeIf(name -> !name.startsWith(prefix));
        return new Jar().addAll(kept).writeTo(jarOf(repository, coordinates));
    }

    @Test
    void theViewHasEachPairOfSuccessiveReleases() {
        assertThat(query("""
                        SELECT old_version, new_version, change, class_name, member, breaks_binary, breaks_source, is_internal,
                            users, broken_users
                        FROM api_changes"""))
                .containsExactlyInAnyOrder(
                        "1.0.0 1.0.1 removed p/Api void trial() true true true 0 0",
                        "1.0.0 1.0.1 removed p/internal/Tool NULL true true true 0 0",
                        "1.0.1 1.1 removed p/Api void gone() true true false 1 1",
                        "1.0.1 1.1 changed p/Api void opens() false true false 1 0",
                        "1.0.1 1.1 changed p/Task void stop() true true false 2 1",
                        "1.1 2 added p/Api void fresh() false false false NULL NULL");
    }

    @Test
    void diffGivesTheRowsOfTheView() {
        assertThat(lines(corpus.diff("g:lib:1.0.1", "g:lib:1.1"))).containsExactlyInAnyOrderElementsOf(query("""
                SELECT * EXCLUDE (library, old_version, new_version, archive_id) FROM api_changes WHERE new_version = '1.1'"""));
    }

    @Test
    void onlyAUseThatBreaksIsBroken() {
        DiffOptions broken = DiffOptions.of(ReportOptions.defaults().detail()).breaking();
        assertThat(lines(corpus.diff("g:lib:1.0.1", "g:lib:2", broken), "member", "how", "class_name"))
                .containsExactly("void gone() reference u/Caller", "void stop() subtype u/Job");
    }

    @Test
    void semverCountsTheUpgradesThatBreakAndTheClientsThatAreHit() {
        List<String> levels = List.of("major 1 0 0.0 0 0 0", "minor 1 1 100.0 1 2 1", "patch 1 0 0.0 0 0 0");
        assertThat(report("semver"))
                .containsExactlyElementsOf(List.of("NULL NULL ", "2020 NULL ", "NULL g:lib ").stream()
                        .flatMap(group -> levels.stream().map(level -> group + level))
                        .toList());
    }

    @Test
    void aNameThatIsNoReleaseIsRefused() {
        assertThatThrownBy(() -> corpus.diff("g:lib", "g:lib:2"))
                .isInstanceOf(JarquetException.class)
                .hasMessageContaining("'g:lib' is not GROUP:ARTIFACT:VERSION");
    }
}
