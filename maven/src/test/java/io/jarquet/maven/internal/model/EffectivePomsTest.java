package io.jarquet.maven.internal.model;

import static io.jarquet.maven.Poms.bom;
import static io.jarquet.maven.Poms.dependencies;
import static io.jarquet.maven.Poms.dependency;
import static io.jarquet.maven.Poms.gav;
import static io.jarquet.maven.Poms.managing;
import static io.jarquet.maven.Poms.movedTo;
import static io.jarquet.maven.Poms.parent;
import static io.jarquet.maven.Poms.tag;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.maven.Poms;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EffectivePomsTest {
    private final Poms poms = new Poms();

    private EffectivePom effective(String coordinates) {
        return new EffectivePoms(poms).find(gav(coordinates)).orElseThrow();
    }

    private static List<String> rows(EffectivePom pom) {
        return pom.dependencies().stream()
                .map(d -> d.library().artifactId() + " " + d.version() + " " + d.scope() + " "
                        + (d.unresolvedReason() != null
                                ? d.unresolvedReason()
                                : d.versionFrom() + " " + d.versionPom()))
                .toList();
    }

    private static String profile(String id, String activation, String dependency) {
        return tag("profile", tag("id", id), tag("activation", activation), dependencies(dependency(dependency)));
    }

    @Test
    void parentsImportsAndPropertiesSettleVersions() {
        poms.pom("bom:1", managing(dependency("imported:3"), dependency("managed:0")))
                .pom(
                        "parent:7",
                        tag("properties", tag("v", "old")),
                        managing(dependency("managed:${v}", tag("scope", "test")), bom("bom:1")),
                        dependencies(dependency("inherited:${project.version}")))
                .jar(
                        "a:1",
                        parent("parent:7"),
                        tag("properties", tag("v", "2")),
                        dependencies(dependency("own:5"), dependency("managed:"), dependency("imported:")));

        assertThat(rows(effective("a:1")))
                .containsExactly(
                        "own 5 compile declared g:a:1",
                        "managed 2 test managed g:parent:7",
                        "imported 3 compile bom g:bom:1",
                        "inherited 1 compile property g:parent:7");
        assertThat(effective("a:1").problem()).isNull();
    }

    @Test
    void licencesAreInheritedOnlyByAPomThatStatesNone() {
        poms.pom("parent:1", tag("licenses", tag("license", tag("name", "MIT"), tag("url", "u/${project.artifactId}"))))
                .jar("heir:1", parent("parent:1"))
                .jar("own:1", parent("parent:1"), tag("licenses", tag("license", tag("name", "BSD"))));

        assertThat(effective("heir:1").licenses())
                .containsExactly(new EffectivePom.License("MIT", "u/heir", gav("parent:1")));
        assertThat(effective("own:1").licenses()).containsExactly(new EffectivePom.License("BSD", null, gav("own:1")));
    }

    @Test
    void aMissingParentIsAReasonUntilItArrives() {
        poms.jar("a:1", parent("parent:1"), dependencies(dependency("own:5"), dependency("b:"), dependency("c:${c}")));
        assertThat(rows(effective("a:1")))
                .containsExactly(
                        "own 5 compile declared g:a:1",
                        "b null null parent g:parent:1 is missing",
                        "c null compile parent g:parent:1 is missing");

        poms.pom("parent:1", managing(dependency("b:2")));
        assertThat(rows(effective("a:1")))
                .endsWith("b 2 compile managed g:parent:1", "c null compile ${c} cannot be expanded");
    }

    @Test
    void aBomWithAMissingParentStillGivesWhatItHas() {
        poms.pom("bom:1", parent("gone:1"), managing(dependency("b:2")))
                .jar("a:1", managing(bom("bom:1"), bom("lost:1")), dependencies(dependency("b:"), dependency("c:")));

        assertThat(rows(effective("a:1")))
                .containsExactly(
                        "b 2 compile bom g:bom:1", "c null null parent g:gone:1 is missing; BOM g:lost:1 is missing");
    }

    @Test
    void cyclesAreReasonsWhicheverPomIsAskedForFirst() {
        poms.pom("p:1", parent("q:1"), dependencies(dependency("b:")))
                .pom("q:1", parent("p:1"), managing(dependency("b:2")))
                .pom("self:1", parent("self:1"))
                .pom("x:1", managing(bom("y:1"), dependency("ofx:1")), dependencies(dependency("ofy:")))
                .pom("y:1", managing(bom("x:1"), dependency("ofy:2")))
                .jar("user:1", managing(bom("y:1")), dependencies(dependency("ofx:")));

        assertThat(effective("p:1").problem()).isEqualTo("parent g:p:1 is part of a cycle");
        assertThat(rows(effective("p:1"))).containsExactly("b 2 compile managed g:q:1");
        assertThat(effective("self:1").problem()).contains("cycle");
        EffectivePoms shared = new EffectivePoms(poms);
        assertThat(shared.find(gav("x:1")).orElseThrow().problem()).isEqualTo("BOM g:x:1 is part of a cycle");
        assertThat(rows(shared.find(gav("user:1")).orElseThrow())).containsExactly("ofx 1 compile bom g:x:1");
    }

    @Test
    void nothingOfThisMachineCounts() {
        poms.jar(
                "a:1",
                dependencies(
                        dependency("b:${java.version}"),
                        dependency("c:${env.PATH}"),
                        dependency("d:${project.class.name}")),
                tag(
                        "profiles",
                        profile("default", tag("activeByDefault", "true"), "default:1"),
                        profile("jdk", tag("jdk", "[1.1,)"), "jdk:1"),
                        profile("os", tag("os", tag("family", "!dos")), "os:1"),
                        profile("file", tag("file", tag("exists", "/")), "file:1"),
                        profile("home", tag("property", tag("name", "user.home")), "home:1")));
        poms.jar("b:1", tag("profiles", profile("usual", tag("property", tag("name", "!skip")), "usual:1")));

        assertThat(rows(effective("a:1")))
                .containsExactly(
                        "b null compile ${java.version} cannot be expanded",
                        "c null compile ${env.PATH} cannot be expanded",
                        "d null compile ${project.class.name} cannot be expanded",
                        "default 1 compile declared g:a:1");
        assertThat(effective("a:1").conditionalProfiles()).containsExactly("jdk", "os");
        assertThat(rows(effective("b:1"))).containsExactly("usual 1 compile declared g:b:1");
    }

    @Test
    void propertiesThatExplodeOrLoopCostOnlyTheirDependency() {
        String bomb = IntStream.range(0, 40)
                .mapToObj(i -> tag("p" + i, ("${p" + (i + 1) + "}").repeat(10)))
                .collect(Collectors.joining());
        String chain = IntStream.range(0, 20_000)
                .mapToObj(i -> tag("c" + i, "${c" + (i + 1) + "}"))
                .collect(Collectors.joining());
        poms.jar(
                "a:1",
                parent("parent:${p0}"),
                tag("properties", bomb, tag("p40", "x"), chain, tag("loop", "${loop}"), tag("v", "2")),
                dependencies(
                        dependency("b:${p0}"), dependency("c:${c0}"), dependency("d:${loop}"), dependency("e:${v}")),
                tag("profiles", profile("p", tag("property", tag("name", "${p0}")), "f:1")));

        assertThat(effective("a:1").dependencies())
                .extracting(EffectivePom.Dependency::version)
                .containsExactly(null, null, null, "2");
    }

    @Test
    void aPomThatCannotBeReadSaysWhy() {
        poms.raw("html:1", "<html><body>Not found")
                .jar("huge:1", tag("properties", "<a/>".repeat(500_000)))
                .jar("child:1", parent("html:1"), dependencies(dependency("b:1")));

        assertThat(effective("html:1").problem()).startsWith("the POM is malformed");
        assertThat(effective("huge:1").problem()).isEqualTo("the POM is too large");
        assertThat(effective("child:1").problem()).startsWith("parent g:html:1 is malformed");
        assertThat(effective("child:1").dependencies()).hasSize(1);
    }

    @Test
    void aParentRangeTakesItsHighestVersionAndARelocationIsGiven() {
        poms.pom("parent:1.9").pom("parent:1.10").pom("parent:2").jar("a:1", parent("parent:[1,2)"), movedTo("h:a:"));

        assertThat(effective("a:1").parent()).isEqualTo(gav("parent:1.10"));
        assertThat(effective("a:1").relocation()).isEqualTo(gav("h:a:1"));
    }
}
