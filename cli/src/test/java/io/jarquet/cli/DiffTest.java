package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.Jdks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static Path dataset;

    @BeforeAll
    static void scan(@TempDir Path folder) throws IOException {
        Map<String, byte[]> old = Javac.compile(
                List.of("--release", "11"),
                """
                package p;
                public class Api extends Hidden implements Cloneable {
                    public int field;
                    public Api() {}
                    public Api(int n) {}
                    public void gone() {}
                    public void movesUp() {}
                    public void movesOut() {}
                    public String toString() { return ""; }
                    public Object narrows() { return null; }
                    public void hides() {}
                    private void secret() {}
                }
                """,
                "package p; class Hidden { public static void inherited() {} }",
                "package p; public class Gone { public void member() {} }",
                "package p; public class Shy {}",
                "package p; class Internal {}",
                "package u; class Heir extends p.Api { void call() { gone(); movesUp(); } }",
                "package v; public class Middle extends p.Api { public void gone() {} }",
                "package v; public class Low extends Middle {}",
                "package w; class Bystander { void call(v.Low low) { low.gone(); } }",
                "package u; class Holder { p.Gone held; }");
        Map<String, byte[]> now = Javac.compile(
                """
                package p;
                public class Api extends Base {
                    public static int field;
                    public String narrows() { return null; }
                    protected void hides() {}
                    public int hashCode() { return 0; }
                    public void fresh() {}
                }
                """,
                "package p; public class Base extends d.Outside { public Base() {} public void movesUp() {} }",
                "package p; class Shy {}",
                "package d; public class Outside { public void movesOut() {} }");
        Path in = folder.resolve("first");
        String list = "public abstract class Names extends java.util.ArrayList<Object> { %s }";
        part(Javac.compile(list.formatted("public Object getFirst() { return null; }")), "")
                .writeTo(in.resolve("g/list/1/list-1.jar"));
        part(Javac.compile(list.formatted("")), "").writeTo(in.resolve("g/list/2/list-2.jar"));
        part(old, "p/").writeTo(in.resolve("g/lib/1/lib-1.jar"));
        part(now, "p/").writeTo(in.resolve("g/lib/2/lib-2.jar"));
        part(old, "p/Gone").writeTo(in.resolve("g/lib/2/lib-2-extra.jar"));
        part(old, "u/").writeTo(in.resolve("g/user/1/user-1.jar"));
        part(old, "v/").writeTo(in.resolve("g/overrider/1/overrider-1.jar"));
        Map<String, byte[]> earlier = Javac.compile(
                "package p; public class Api { public void gone() {} }",
                "package u; class Heir extends p.Api { public void gone() { gone(); } }");
        part(earlier, "u/").writeTo(in.resolve("g/user/0/user-0.jar"));
        part(old, "w/").writeTo(in.resolve("g/bystander/1/bystander-1.jar"));
        part(old, "").writeTo(in.resolve("g/fat/1/fat-1.jar"));
        part(now, "d/").writeTo(in.resolve("g/dependency/1/dependency-1.jar"));
        part(old, "p/").add("p/Gone.class", "broken").writeTo(in.resolve("g/lib/3/lib-3.jar"));
        new Jar().add("readme", "").writeTo(in.resolve("g/lib/4/lib-4.jar"));
        part(old, "p/Shy").writeTo(in.resolve("g/lib/5/lib-5.jar"));
        part(old, "p/Gone").writeTo(folder.resolve("other/g/lib/5/lib-5.jar"));
        dataset = folder.resolve("dataset");
        assertThat(jarquet("scan", in, folder.resolve("other"), "-o", dataset).exitCode())
                .isZero();
    }

    private static Jar part(Map<String, byte[]> classes, String prefix) {
        Map<String, byte[]> kept = new TreeMap<>(classes);
        kept.keySet().removeIf(name -> !name.startsWith(prefix));
        return new Jar().addAll(kept);
    }

    @Test
    void listsWhatDiffersAndWhoUsesItButNotWhatMovedToASupertype() {
        Run run = jarquet("diff", dataset, "g:lib:1", "g:lib:2", "--format", "csv");
        assertThat(run.out().lines())
                .as(run.err())
                .containsExactly(
                        "change,kind,class_name,member,note,users,used_by,breaks_binary,breaks_source,is_internal,broken_users",
                        "changed,release,,,Java 11 -> 17,,,false,false,false,",
                        "removed,constructor,p/Api,void <init>(int),,0,,true,true,false,0",
                        "removed,method,p/Api,void gone(),,2,\"g:overrider, g:user\",true,true,false,2",
                        "removed,method,p/Api,void inherited(),,0,,true,true,false,0",
                        "removed,class,p/Gone,,,1,g:user,true,true,false,1",
                        "changed,class,p/Api,,\"no longer a subtype of java/lang/Cloneable;"
                                + " now a subtype of d/Outside, p/Base\",2,\"g:overrider, g:user\",true,true,false,0",
                        "changed,field,p/Api,int field,now static,0,,true,false,false,0",
                        "changed,method,p/Api,void hides(),public -> protected,0,,true,true,false,0",
                        "changed,method,p/Api,java.lang.Object narrows(),now java.lang.String narrows(),0,,true,true,false,0",
                        "changed,class,p/Shy,,no longer public,0,,true,true,false,0",
                        "added,method,p/Api,void fresh(),,,,false,false,false,",
                        "added,class,p/Base,,,,,false,false,false,");
        assertThat(run.err())
                .contains("4 removed, 5 changed, 2 added. Needs Java 17, not 11.")
                .contains(
                        "use what was removed: 2. That use any change: 2, of which 1 may not link and 2 may not compile.")
                .contains("The JDK is " + Runtime.version().feature())
                .contains("Could not be read: 0 of 15 archives and 1 of ");
    }

    @Test
    void theDetailNamesEachUsingClass() {
        assertThat(jarquet("diff", dataset, "g:lib:1", "g:lib:2", "--detail", "--format", "csv")
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("removed")))
                .containsExactly(
                        "removed,method,p/Api,void gone(),override,g/overrider/1/overrider-1.jar,v/Middle,false,true,false",
                        "removed,method,p/Api,void gone(),override,g/user/0/user-0.jar,u/Heir,false,true,false",
                        "removed,method,p/Api,void gone(),reference,g/user/1/user-1.jar,u/Heir,true,true,false",
                        "removed,class,p/Gone,,mention,g/user/1/user-1.jar,u/Holder,false,true,false");
    }

    /** {@code ArrayList} has had {@code getFirst} since Java 21. */
    @ParameterizedTest
    @CsvSource({"17, 1 removed", "25, 0 removed"})
    void whatIsInheritedFromTheJdkDependsOnTheOneThatIsNamed(int release, String totals) {
        Optional<Path> jdk = Jdks.ofRelease(release);
        assumeTrue(jdk.isPresent(), "needs JDK " + release);

        assertThat(jarquet("diff", dataset, "g:list:1", "g:list:2", "--jdk", jdk.get())
                        .out())
                .contains(totals);
    }

    @Test
    void aClassThatCouldNotBeReadIsNotCalledRemoved() {
        assertThat(jarquet("diff", dataset, "g:lib:1", "g:lib:3").out())
                .contains("0 removed, 0 changed, 0 added. Both need Java 11.")
                .contains("could not be read in one of the archives: p/Gone");
    }

    @Test
    void aDigestFromTheMessagePicksAmongRivals() {
        String message = jarquet("diff", dataset, "g:lib:5", "g:lib:1").err();
        assertThat(message).contains("several different archives match");
        String choice = message.replaceFirst("(?s).*(g:lib:5@\\w+).*", "$1");
        assertThat(jarquet("diff", dataset, choice, "g:lib:2:extra").exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "g:lib:9 | 1 | lacks this version; it has 5, 4, 3, 2, 1",
                "h:lib:1 | 1 | no such library; it has g:lib",
                "g:lib:4 | 1 | no class that could be read",
                "g:lib:2:tests | 1 | g:lib:2:extra@",
                "g:lib | 2 | is not GROUP:ARTIFACT:VERSION"
            })
    void coordinatesThatMeanNoArchiveAreExplained(String coordinates, int exitCode, String message) {
        Run run = jarquet("diff", dataset, "g:lib:1", coordinates);
        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(run.err()).contains(coordinates, message);
    }
}
