package io.jarquet.queries.linkage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.CheckOptions;
import io.jarquet.queries.ClassPath;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How a class path is put together and how its problems are told. {@code JvmAgreementTest} holds the rules to the JVM. */
class CheckTest extends ReportTestBase {
    private static final CheckOptions DETAIL =
            CheckOptions.of(ReportOptions.defaults().detail());
    private static final String[] OLD = {
        "package lib; public class Api { public int size; public static void gone() {} public static void gone(int i) {} public void turn() {} }",
        "package lib; public interface Task { void run(); }",
        "package lib; public class Base {}",
        "package lib; public class Heir extends Base {}",
        "package lib; public class Dropped {}"
    };
    private static final String[] NEW = {
        "package lib; public class Api { private int size; public static void turn() {} }",
        "package lib; public interface Task { void run(); void stop(); }",
        "package lib; public class Base {}",
        "package lib; public class Heir {}"
    };
    private static final String[] USERS = {
        "package app; public class Main { void go() { new mid.Used().work(); mid.Shape s = new mid.Round(); s.draw(); } }",
        """
        package mid;
        public class Used {
            public void work() { lib.Api.gone(); }
            public void idle() { lib.Api.gone(1); new lib.Api().turn(); }
            <T extends Enum<T>> T[] copy(T[] all) { return all.clone(); }
            void careful() { try { new lib.Dropped(); } catch (NoClassDefFoundError e) { return; } }
            int closing(java.io.Reader r) throws Exception { try (r) { return new lib.Api().size; } }
        }""",
        "package mid; public interface Shape { void draw(); }",
        "package mid; public class Round implements Shape { public void draw() { new extra.Pen(); } }",
        "package mid; public class Square implements Shape { public void draw() { new osgi.Brush(); new osgi.Ink(); } }",
        "package mid; public class Job implements lib.Task { public void run() {} lib.Base up() { return new lib.Heir(); } }",
        "package extra; public class Pen {}",
        "package osgi; public class Brush {}",
        "package osgi; public class Ink {}"
    };

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> built =
                Javac.compile(Stream.concat(Stream.of(OLD), Stream.of(USERS)).toArray(String[]::new));
        Jar old = new Jar().addAll(in(built, "lib/"));
        Jar changed = new Jar().addAll(Javac.compile(NEW));
        Jar mid = new Jar()
                .addAll(in(built, "mid/"))
                .add(
                        "META-INF/MANIFEST.MF",
                        "Import-Package: lib;version=\"[1,2)\";resolution:=optional,osgi;resolution:=optional\n");
        old.writeTo(jarOf(repository, "g:lib:1"));
        changed.writeTo(jarOf(repository, "g:lib:2"));
        mid.writeTo(jarOf(repository, "g:mid:1"));
        new Jar().addAll(in(built, "app/")).writeTo(jarOf(repository, "g:app:1"));
        new Jar().addAll(in(built, "extra/")).writeTo(jarOf(repository, "g:extra:1"));
        writePom(repository, "g:app:1", dependency("mid", "1", "") + dependency("nowhere", "1", ""));
        writePom(
                repository,
                "g:mid:1",
                dependency("lib", "1", "") + dependency("extra", "1", "<optional>true</optional>"));
        for (String plain : List.of("g:lib:1", "g:lib:2", "g:extra:1")) {
            writePom(repository, plain, "");
        }

        new Jar()
                .add("BOOT-INF/classes/app/Main.class", built.get("app/Main.class"))
                .add("BOOT-INF/lib/z-new.jar", changed.toBytes())
                .add("BOOT-INF/lib/mid.jar", mid.toBytes())
                .add("BOOT-INF/lib/a-old.jar", old.toBytes())
                .add("BOOT-INF/lib/broken.jar", "not a jar")
                .add("samples/extra.jar", new Jar().addAll(in(built, "extra/")).toBytes())
                .writeTo(repository.resolve("boot.jar"));
        new Jar()
                .add("META-INF/MANIFEST.MF", "Multi-Release: true\n")
                .add("META-INF/services/java.lang.Runnable", "odd.NoProvider\n")
                .add("odd/Versioned.class", heir("odd/Versioned", "base/Missing"))
                .add("META-INF/versions/9/odd/Versioned.class", heir("odd/Versioned", "nine/Missing"))
                .add("META-INF/versions/11/odd/Versioned.class", heir("odd/Versioned", "eleven/Missing"))
                .add("META-INF/versions/99/odd/Versioned.class", heir("odd/Versioned", "future/Missing"))
                .add("elsewhere/odd/Misplaced.class", heir("odd/Misplaced", "never/Loaded"))
                .add(
                        "odd/Future.class",
                        new ClassForge("odd/Future").version(143, 0).build())
                .add("odd/Ring.class", heir("odd/Ring", "odd/Ring"))
                .add("odd/Text.class", heir("odd/Text", "java/lang/String"))
                .add("odd/Inside.class", heir("odd/Inside", "sun/security/util/Debug"))
                .add(
                        "odd/Desc.class",
                        new ClassForge("odd/Desc")
                                .access(0x421)
                                .addInterface("java/lang/constant/ConstantDesc")
                                .build())
                .add("odd/Damaged.class", "not a class")
                .add("odd/Child.class", heir("odd/Child", "odd/Damaged"))
                .add("org/w3c/dom/Extra.class", new ClassForge("org/w3c/dom/Extra").build())
                .writeTo(repository.resolve("odd.jar"));
    }

    private static Map<String, byte[]> in(Map<String, byte[]> classes, String folder) {
        return new TreeMap<>(classes).subMap(folder, folder + "~");
    }

    private static byte[] heir(String name, String superclass) {
        var forge = new ClassForge(name);
        return forge.superClass(forge.type(superclass)).build();
    }

    private static String dependency(String artifact, String version, String more) {
        return "<dependency><groupId>g</groupId><artifactId>%s</artifactId><version>%s</version>%s</dependency>"
                .formatted(artifact, version, more);
    }

    private static void writePom(Path repository, String coordinates, String dependencies) throws IOException {
        String[] parts = coordinates.split(":", -1);
        Files.writeString(
                jarOf(repository, coordinates).resolveSibling(parts[1] + "-" + parts[2] + ".pom"),
                """
                <project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>%s</artifactId><version>%s</version>
                <dependencies>%s</dependencies></project>""".formatted(parts[1], parts[2], dependencies));
    }

    private static List<String> problems(Result result) {
        return lines(result, "problem", "class_name", "target", "mark");
    }

    @Test
    void eachClassAndTargetHasItsProblemAndItsMark() {
        Result result = corpus.check(ClassPath.of("**/app-1.jar", "g/mid/*", "*lib-2.jar", "odd.jar"), DETAIL);

        assertThat(result.columns()).startsWith("problem", "path", "class_name", "target", "detail");
        assertThat(problems(result))
                .containsExactlyInAnyOrder(
                        "missing_method mid/Used lib/Api#gone()V NULL",
                        "missing_method mid/Used lib/Api#gone(I)V NULL",
                        "static_mismatch mid/Used lib/Api#turn()V NULL",
                        "inaccessible_member mid/Used lib/Api#size NULL",
                        "missing_class mid/Used lib/Dropped guarded",
                        "missing_class mid/Round extra/Pen optional",
                        "missing_class mid/Square osgi/Brush optional",
                        "missing_class mid/Square osgi/Ink optional",
                        "unimplemented_method mid/Job lib/Task#stop()V NULL",
                        "lost_supertype mid/Job lib/Heir NULL",
                        "missing_class odd/Versioned eleven/Missing NULL",
                        "missing_class META-INF/services/java.lang.Runnable odd/NoProvider NULL",
                        "class_too_new odd/Future Java 99 NULL",
                        "cyclic_supertype odd/Ring odd/Ring NULL",
                        "final_supertype odd/Text java/lang/String NULL",
                        "inaccessible_class odd/Inside sun/security/util/Debug NULL",
                        "sealed_supertype odd/Desc java/lang/constant/ConstantDesc NULL",
                        "unreadable odd/Damaged odd/Damaged.class NULL",
                        "duplicate_class org/w3c/dom/Extra java.xml NULL");
        assertThat(lines(result, "target", "detail"))
                .contains("lib/Dropped is not in lib-2.jar, but in another version", "extra/Pen is in g:extra");
        assertThat(result.remarks().get(0))
                .contains("could not be read: 1 members and classes", "methods of 2 classes");
    }

    @Test
    @Tag("slow")
    void anApplicationHasItsLibrariesInTheOrderOfItsEntries() {
        Result result = corpus.check(ClassPath.of("boot*.jar"));

        assertThat(lines(result, "problem", "path", "target", "classes"))
                .contains(
                        "missing_method boot.jar!/BOOT-INF/lib/mid.jar lib/Api#gone()V 1",
                        "missing_class boot.jar!/BOOT-INF/lib/mid.jar extra/Pen 1",
                        "unreadable boot.jar!/BOOT-INF/lib/broken.jar NULL 0");
        assertThat(lines(result, "problem", "class_name", "detail", "classes"))
                .filteredOn(line -> line.startsWith("duplicate_class"))
                .containsExactly(
                        "duplicate_class lib/Api z-new.jar wins, and differs 3",
                        "duplicate_class lib/Base z-new.jar wins, with the same bytes 1");
        assertThat(lines(result, "target", "detail"))
                .contains("osgi/Brush is in no library of the dataset; likewise Ink")
                .noneMatch(line -> line.startsWith("lib/Dropped"));
    }

    @Test
    @Tag("slow")
    void reachableKeepsWhatTheFirstGlobCanReachAmongTheClassesThatItInstantiates() {
        Result result = corpus.check(ClassPath.of("*app-1.jar", "*mid-1.jar", "*lib-2.jar"), DETAIL.reachable());

        assertThat(problems(result))
                .containsExactly(
                        "missing_method mid/Used lib/Api#gone()V NULL", "missing_class mid/Round extra/Pen optional");
        assertThat(result.remarks().get(0)).contains("Left out as not reachable: 8.");
    }

    @Test
    @Tag("slow")
    void replaceKeepsOnlyWhatIsNew() {
        Result result = corpus.check(ClassPath.of("*mid-1.jar", "*lib-1.jar"), DETAIL.replace("g:lib:2"));

        assertThat(lines(result, "target")).hasSize(7).allMatch(target -> target.startsWith("lib/"));
    }

    @Test
    @Tag("slow")
    void anArtifactHasTheDependenciesThatMavenGivesItAndSaysWhichAreAbsent() {
        Result result = corpus.check(ClassPath.ofArtifact("g:app:1"));

        assertThat(lines(result, "target", "mark")).containsExactly("extra/Pen optional", "osgi/Brush optional");
        assertThat(result.remarks().get(0)).contains("of 3 archives", "whose classes pass for missing: g:nowhere:1.");
        assertThat(problems(corpus.check(
                        ClassPath.ofArtifact("g:app:1"),
                        DETAIL.replace("g:lib:2").reachable())))
                .containsExactly("missing_method mid/Used lib/Api#gone()V NULL");
    }

    @Test
    @Tag("slow")
    void whatThePomRequiresIsNotOptionalThoughTheManifestSaysSo() {
        assertThat(lines(corpus.check(ClassPath.of("*mid-1.jar"), DETAIL), "target", "mark"))
                .contains("lib/Api NULL", "extra/Pen optional");
    }

    @Test
    void aClassPathThatIsNotThereIsRefused() {
        assertThatThrownBy(() -> corpus.check(ClassPath.of("odd.jar", "*.war")))
                .isInstanceOf(JarquetException.class)
                .hasMessageStartingWith("*.war: no archive");
        assertThatThrownBy(() -> corpus.check(ClassPath.of("odd.jar"), DETAIL.replace("g:lib:2")))
                .hasMessageContaining("has no version of g:lib");
        assertThatThrownBy(() -> ClassPath.ofArtifact("lib")).hasMessageContaining("is not GROUP:ARTIFACT");
    }
}
