package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsesCommandTest {
    @TempDir
    static Path folder;

    private static Path dataset;

    @BeforeAll
    static void scan() throws IOException {
        Map<String, byte[]> classes = new TreeMap<>(Javac.compile(
                List.of("--release", "8", "-g"),
                "package p; class Plain extends Thread {}",
                "package p; class Deep extends Plain {}",
                "package p; class Quiet extends Thread { public void interrupt() {} }",
                "package gone; public class Base { public static int count; public void open() {} }",
                "package gone; public @interface Mark {}",
                "package p; @gone.Mark class Child extends gone.Base { java.util.List<gone.Base> all; }",
                "package p; class Grandchild extends Child { public void open() { gone.Base.count = 1; } }",
                """
                package p;
                class Caller {
                    void direct(Thread t) { t.interrupt(); }
                    void inherited(Deep t) { t.interrupt(); t.suspend(); }
                    void overridden(Quiet t) { t.interrupt(); }
                    Runnable reference(Thread t) { return t::interrupt; }
                    Object reflect() throws Exception { return Class.forName("java.lang.Thread"); }
                    Object box() { return new Integer(1).equals(new Integer("1")); }
                    void open(Child c) { c.open(); }
                }"""));
        classes.keySet().removeIf(name -> name.startsWith("gone/"));
        Jar jar = new Jar().addAll(classes);
        jar.writeTo(folder.resolve("jars/x/a/1/a-1.jar"));
        jar.writeTo(folder.resolve("jars/x/a/2/a-2.jar"));
        dataset = folder.resolve("dataset");
        jarquet("scan", folder.resolve("jars"), "-o", dataset);
    }

    private static List<String> uses(String target) {
        Run run = jarquet("uses", dataset, target, "--format", "csv");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out().lines().skip(1).toList();
    }

    @Test
    void aMethodIsUsedThroughASubtypeUnlessThatOverridesIt() {
        assertThat(uses("java.lang.Thread#interrupt"))
                .containsExactly(
                        "all,java.lang.Thread#interrupt,4,2,2,1",
                        "call,java/lang/Thread#interrupt()V,2,1,2,1",
                        "handle,java/lang/Thread#interrupt()V,1,1,2,1",
                        "override,java/lang/Thread#interrupt()V,1,1,2,1",
                        "string,java.lang.Thread,1,1,2,1");
    }

    @Test
    void detailGivesTheMethodAndLineAndNamesTheJdk() {
        Run run = jarquet("uses", dataset, "Thread#suspend", "--detail", "--latest", "--limit", 1, "--format", "csv");

        assertThat(run.out().replaceAll("\\p{XDigit}{64}", "DIGEST").lines())
                .containsExactly(
                        "library,path,class_name,method,field,line,pc,kind,api,through,class_sha256,instruction_index,is_locked,is_result_used,is_generated",
                        "x:a,x/a/2/a-2.jar,p/Caller,\"inherited(Lp/Deep;)V\",,4,5,call,java/lang/Thread#suspend()V,p/Deep,DIGEST,3,false,,false");
        assertThat(run.err()).contains("The JDK is " + Runtime.version().feature());
    }

    @Test
    void aDescriptorPicksOneConstructor() {
        assertThat(uses("java/lang/Integer#<init>(I)"))
                .containsExactly(
                        "all,java/lang/Integer#<init>(I),1,1,2,1", "call,java/lang/Integer#<init>(I)V,1,1,2,1");
    }

    @Test
    void aPackageThatIsNotInTheCorpusHasEveryKindOfUse() {
        assertThat(uses("gone"))
                .containsExactly(
                        "all,gone,6,2,2,1",
                        "extends,gone/Base,1,1,2,1",
                        "signature,gone/Base,1,1,2,1",
                        "subtype,gone/Base,1,1,2,1",
                        "call,gone/Base#<init>()V,1,1,2,1",
                        "write,gone/Base#count,1,1,2,1",
                        "annotation,gone/Mark,1,1,2,1");
    }

    @Test
    void aMemberOfAMissingClassIsTakenOnTrust() {
        assertThat(uses("gone.B*#open"))
                .contains("call,gone/Base#open()V,1,1,2,1", "override,gone/Base#open()V,1,1,2,1")
                .hasSize(3);
    }

    @Test
    void textThatIsSqlOrARegularExpressionStaysText() {
        Run run = jarquet("uses", dataset, "a';[b+#c\\");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("No use was found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#stop", "Thread#", "Thread#stop(Throwable)", "Thread stop"})
    void aTargetThatCannotBeReadIsWrongUsage(String target) {
        assertThat(jarquet("uses", dataset, target).exitCode()).isEqualTo(2);
    }

    @Test
    void aDatasetWithoutLineNumbersStillListsSites() {
        Path lean = folder.resolve("lean");
        jarquet("scan", folder.resolve("jars"), "-o", lean, "--skip", "line_numbers");

        assertThat(jarquet("uses", lean, "Integer#new(I)V", "--detail", "--format", "csv")
                        .out())
                .contains("p/Caller,\"box()Ljava/lang/Object;\",,,5,call");
    }

    @Test
    void aSiteIsOnlyEmbeddedIfTheLibraryItselfIsNotCounted() throws IOException {
        Path library = folder.resolve("hosts/junit/junit/3.8.1/junit-3.8.1.jar");
        Files.createDirectories(library.getParent());
        Files.copy(RealJars.named("junit-3.8.1.jar"), library);
        new Jar()
                .add("lib/tests.jar", Files.readAllBytes(library))
                .writeTo(folder.resolve("hosts/x/host/1/host-1.jar"));
        Path hosts = folder.resolve("hosts-dataset");
        jarquet("scan", folder.resolve("hosts"), "-o", hosts);

        assertThat(jarquet("uses", hosts, "System#exit", "--embedded").out()).contains("library: 0 of ");
        assertThat(jarquet("uses", hosts, "System#exit", "--embedded", "--only", "x:host")
                        .out())
                .containsPattern("library: ([1-9]\\d*) of \\1 sites");
    }

    @Test
    void aFolderThatIsNoJdkIsRefused() {
        Run run = jarquet("uses", dataset, "Thread", "--jdk", folder);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains(folder + ": not the home of a JDK");
    }

    @Test
    void aDamagedImageIsNamed() throws IOException {
        Path home = folder.resolve("damaged");
        Files.writeString(Files.createDirectories(home.resolve("lib")).resolve("modules"), "no image");
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"21.0.1\"");

        Run run = jarquet("uses", dataset, "Thread", "--jdk", home);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("modules", "not a runtime image");
    }
}
