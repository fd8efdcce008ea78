package io.jarquet.queries.linkage;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ClassPath;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReachTest extends ReportTestBase {
    private static final ClassPath PATH = ClassPath.of("a.jar");

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> classes = Javac.compile(
                """
                public class Api implements Comparable<Api> {
                    static void quit() { System.exit(1); }
                    private static void detour() { quit(); }
                    public static void direct() { detour(); quit(); }
                    public void virtual(Door d) { d.open(); }
                    public void narrow(Safe s) { s.open(); }
                    public void inherited(Lever l) { l.pull(); }
                    public Hook lambda() { return () -> quit(); }
                    public void hook(Hook h) { h.fire(); }
                    public int initialize() { return Config.size; }
                    public void callback() { new Thread(new Quitter()).start(); }
                    public int compareTo(Api other) { quit(); return 0; }
                    public void recurse() { recurse(); }
                    public void lost() throws Exception { Gone.call(); Api.class.getMethod("m").invoke(this); }
                }
                interface Door { void open(); }
                class Safe implements Door { public void open() {} }
                class Trap implements Door { public void open() { Api.quit(); } }
                interface Lever { void pull(); }
                class Machine { public void pull() { Api.quit(); } }
                class Press extends Machine implements Lever {}
                interface Hook { void fire(); }
                class Quitter implements Runnable { public void run() { Api.quit(); } }
                class Gone { static void call() {} }
                class Root { static { Api.quit(); } }
                """,
                "public class Config extends Root { static int size; public static void touch() {} public int get() { return size; } }");
        classes.remove("Gone.class");
        new Jar().addAll(classes).writeTo(repository.resolve("a.jar"));
    }

    @Test
    void eachPublicMethodHasOneShortestPath() {
        Result result = corpus.reach("System#exit", PATH);

        String end = " -> Api#quit -> java/lang/System#exit";
        assertThat(lines(result, "class_name", "method", "steps", "guesses", "via"))
                .containsExactlyInAnyOrder(
                        "Api direct()V 2 0 Api#quit -> java/lang/System#exit",
                        "Api compareTo(LApi;)I 2 0 Api#quit -> java/lang/System#exit",
                        "Api virtual(LDoor;)V 3 1 ~> Trap#open" + end,
                        "Api inherited(LLever;)V 3 1 ~> Machine#pull" + end,
                        "Api lambda()LHook; 3 0 Api#lambda$lambda$0" + end,
                        "Api hook(LHook;)V 3 1 ~> Api#lambda$lambda$0" + end,
                        "Api initialize()I 3 0 Root#<clinit>" + end,
                        "Api callback()V 3 1 ~> Quitter#run" + end,
                        "Config <init>()V 3 0 Root#<clinit>" + end,
                        "Config touch()V 3 0 Root#<clinit>" + end);
        assertThat(result.remarks().get(0)).contains("could not be resolved: 1 of", "not followed: 1.");
    }

    @Test
    @Tag("slow")
    void aTargetThatIsMissingIsReachedByItsName() {
        assertThat(lines(corpus.reach("Gone#call", PATH), "method", "via")).containsExactly("lost()V Gone#call");
        assertThat(corpus.reach("Typo#call", PATH).remarks().get(0)).contains("neither has nor names the target");
    }

    @Test
    @Tag("slow")
    void theDetailHasMethodsThatAreNotPublicAndObeysTheLimit() {
        Result result = corpus.reach(
                "java.lang.System#exit(I)",
                PATH,
                ReportOptions.defaults().detail().limit(1));

        assertThat(lines(result, "method", "steps")).containsExactly("quit()V 1");
        assertThat(result.isCut()).isTrue();
    }

    @Test
    @Tag("slow")
    void theEdgesAreQueryable() {
        assertThat(query("""
                WITH jars AS (SELECT archive_id, path AS position FROM archives)
                SELECT method_name, kind, owner, name FROM call_edges('jars')
                WHERE method_name IN ('virtual', 'initialize') ORDER BY ALL
                """))
                .containsExactly(
                        "initialize field Config size",
                        "initialize initializer Root <clinit>",
                        "virtual call Door open",
                        "virtual override Safe open",
                        "virtual override Trap open");
    }
}
