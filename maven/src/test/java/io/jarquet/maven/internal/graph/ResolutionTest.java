package io.jarquet.maven.internal.graph;

import static io.jarquet.maven.Poms.dependencies;
import static io.jarquet.maven.Poms.dependency;
import static io.jarquet.maven.Poms.gav;
import static io.jarquet.maven.Poms.managing;
import static io.jarquet.maven.Poms.movedTo;
import static io.jarquet.maven.Poms.tag;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.maven.Poms;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The expected trees follow Maven's "Introduction to the Dependency Mechanism". */
class ResolutionTest {
    private final Poms poms = new Poms();

    private static String scope(String scope) {
        return tag("scope", scope);
    }

    private static String without(String artifactId) {
        return tag("exclusions", tag("exclusion", tag("groupId", "*"), tag("artifactId", artifactId)));
    }

    private List<Resolved> resolve(String root, Gav... pinned) {
        return new Resolution(Repository.of(poms)).of(gav(root), List.of(pinned));
    }

    private List<String> tree(String root, Gav... pinned) {
        return resolve(root, pinned).stream()
                .map(node -> " ".repeat(node.depth()) + node.toString().replace("g:", "") + " " + node.scope())
                .toList();
    }

    @Test
    void theNearestVersionWinsAndThenTheFirst() {
        poms.jar("a:1", dependencies(dependency("b:1"), dependency("c:1"), dependency("near:1")))
                .jar("b:1", dependencies(dependency("near:2"), dependency("tie:1"), dependency("a:0")))
                .jar("c:1", dependencies(dependency("tie:2")))
                .jar("near:2", dependencies(dependency("lost:1")));

        assertThat(tree("a:1"))
                .containsExactly("a:1 compile", " b:1 compile", "  tie:1 compile", " c:1 compile", " near:1 compile");
        assertThat(tree("a:1", gav("near:2"))).endsWith(" near:2 compile", "  lost:1 compile");
    }

    @Test
    void scopesOptionalityAndExclusionsAreThoseOfADependingProject() {
        poms.jar(
                        "a:1",
                        managing(dependency("deep:9")),
                        dependencies(
                                dependency("t:1", scope("test")),
                                dependency("p:1", scope("provided")),
                                dependency("o:1", tag("optional", "true")),
                                dependency("r:1", scope("runtime"), without("x"))))
                .jar("r:1", dependencies(dependency("deep:1")))
                .jar("deep:1", dependencies(dependency("x:1")));

        // A dependency's own dependencyManagement does not reach past its direct dependencies.
        assertThat(tree("a:1")).containsExactly("a:1 compile", " r:1 runtime", "  deep:1 runtime");
    }

    @Test
    void relocationsAndRangesAreFollowed() {
        poms.jar("a:1", dependencies(dependency("old:1"), dependency("r:[1,2)"), dependency("loop:1")))
                .jar("old:1", movedTo("new:2"))
                .jar("new:2", dependencies(dependency("below:1")))
                .jar("loop:1", movedTo("loop:1"))
                .jar("r:1.9")
                .jar("r:1.10")
                .jar("r:2");

        assertThat(tree("a:1"))
                .containsExactly(
                        "a:1 compile", " new:2 compile", "  below:1 compile", " r:1.10 compile", " loop:1 compile");
    }

    @Test
    void whatIsNotKnownIsARowWithAReason() {
        poms.jar("a:1", dependencies(dependency("b:"), dependency("c:[5,6)"), dependency("d:1"), dependency("e:[x")));

        assertThat(resolve("a:1"))
                .map(node -> node + " " + node.problem())
                .containsExactly(
                        "g:a:1 null",
                        "g:b:? no POM gives a version",
                        "g:c:? no version in [5,6) is at hand",
                        "g:d:1 its POM is missing",
                        "g:e:? no version in [x is at hand");
    }

    @Test
    void rangesThatConflictStillGiveATree() {
        poms.jar("a:1", dependencies(dependency("x:[1]"), dependency("b:1")))
                .jar("b:1", dependencies(dependency("x:[2]")));

        assertThat(tree("a:1")).containsExactly("a:1 compile", " x:1 compile", " b:1 compile");
        assertThat(resolve("a:1").get(0).problem()).contains("conflict");
    }

    @Test
    void dependentsAreExactlyThoseWhoseResolutionHasTheTarget() {
        Random random = new Random(1);
        int libraries = 25;
        for (int library = 0; library < libraries; library++) {
            for (int version = 1; version <= 3; version++) {
                int below = library;
                String[] dependencies = IntStream.range(0, random.nextInt(4))
                        .mapToObj(i -> dependency(
                                "l" + random.nextInt(random.nextInt(20) == 0 ? libraries : below + 1) + ":"
                                        + (1 + random.nextInt(3)),
                                scope(List.of("compile", "compile", "runtime", "test")
                                        .get(random.nextInt(4))),
                                without("l" + random.nextInt(libraries))))
                        .toArray(String[]::new);
                poms.jar(
                        "l" + library + ":" + version,
                        random.nextInt(30) == 0 ? movedTo("l" + random.nextInt(libraries) + ":1") : "",
                        dependencies(dependencies));
            }
        }
        Repository repository = Repository.of(poms);
        Resolution whole = new Resolution(repository);
        var effective = poms.all().keySet().stream()
                .map(gav -> repository.poms().apply(gav).orElseThrow())
                .toList();
        int compared = 0;
        for (int library = 0; library < libraries; library++) {
            Library target = new Library("g", "l" + library);
            List<String> expected = poms.all().keySet().stream()
                    .flatMap(gav -> whole.of(gav).stream()
                            .filter(node -> node.depth() > 0 && node.library().equals(target))
                            .map(node -> gav + " " + node.scope() + " " + node.chain()))
                    .toList();
            List<String> found = new ArrayList<>();
            Dependents.find(
                    Set.of(target),
                    effective,
                    poms::versions,
                    (gav, node) -> found.add(gav + " " + node.scope() + " " + node.chain()));
            assertThat(found).isEqualTo(expected);
            compared += expected.size();
        }
        assertThat(compared).isGreaterThan(50);
    }
}
