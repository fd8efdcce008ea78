package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UsageReportsTest extends ReportTestBase {
    private static final ReportOptions DETAIL = ReportOptions.defaults().detail();

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> classes = Javac.compile(
                List.of(),
                """
                package a;
                public class Low {
                    long twice(sun.misc.Unsafe u) { return u.getLong(0) + u.getLong(this, 8); }
                    java.util.function.LongConsumer free(sun.misc.Unsafe u) { return u::freeMemory; }
                    Object peek() throws Exception {
                        var field = Class.forName("x").getDeclaredField("y");
                        field.setAccessible(true);
                        return field.getName() + field.get(getClass().getName());
                    }
                    protected void finalize() { System.runFinalization(); }
                    javax.servlet.Filter old;
                }
                """,
                """
                package a;
                public class Kept implements java.io.Serializable {
                    private void readObject(java.io.ObjectInputStream in) throws Exception { in.readObject(); }
                    void readObject(String other) {}
                    protected void finalize() {}
                    void finalize(int other) { other++; }
                    java.util.List<jakarta.servlet.Filter> current;
                }
                """,
                """
                package b;
                public class Other {
                    long once(sun.misc.Unsafe u) { return u.getLong(0); }
                    javax.swing.JButton button;
                    javax.transaction.xa.Xid xid;
                    javax.annotation.processing.Filer filer;
                    jakarta.servlet.Filter current;
                }
                """,
                "package javax.servlet; public interface Filter {}",
                "package jakarta.servlet; public interface Filter {}");
        for (String version : List.of("1", "2")) {
            new Jar()
                    .add("a/Low.class", classes.get("a/Low.class"))
                    .add("a/Kept.class", classes.get("a/Kept.class"))
                    .writeTo(jarOf(repository, "g:a:" + version));
        }
        new Jar().add("b/Other.class", classes.get("b/Other.class")).writeTo(repository.resolve("b.jar"));
    }

    @Test
    void unsafeCountsAClassOnceHoweverManyVersionsHaveIt() {
        Result result = corpus.report("unsafe");
        assertThat(lines(result)).containsExactly("g:a 3 0 1 2 getLong, freeMemory", "b.jar 1 0 1 1 getLong");
        assertThat(result.remarks())
                .contains(
                        "In all: sites 4 (0 only in embedded copies), distinct classes 2, archives 3 (1 without coordinates), libraries 1.");
        assertThat(report("unsafe", DETAIL.latest().param("method", "free*"), "path", "class_name", "method_name"))
                .containsExactly("g/a/2/a-2.jar a/Low free");
    }

    @Test
    void unsafeMethodsJoinsOverloads() {
        assertThat(report("unsafe-methods", "member", "sites", "classes", "archives", "libraries", "top_libraries"))
                .containsExactly("getLong 3 2 3 1 b.jar, g:a", "freeMemory 1 1 2 1 g:a");
        assertThat(report("unsafe-methods", DETAIL, "path", "class_name"))
                .hasSize(7)
                .contains("b.jar b/Other");
    }

    @Test
    void askingForANameIsNotReflection() {
        assertThat(report("reflection", "library", "sites")).containsExactly("g:a 4");
        assertThat(report("reflection", DETAIL.latest(), "class_name", "member"))
                .containsExactly(
                        "a/Low Class.forName",
                        "a/Low Class.getDeclaredField",
                        "a/Low Field.setAccessible",
                        "a/Low Field.get");
    }

    @Test
    void serializationFindsCallsHooksAndTheInterface() {
        assertThat(report("serialization"))
                .containsExactly("g:a 3 0 1 2 calls readObject, declares readObject, implements Serializable");
        assertThat(report("serialization", DETAIL.latest(), "path", "class_name"))
                .containsOnly("g/a/2/a-2.jar a/Kept");
    }

    @Test
    void anEmptyFinalizerIsNone() {
        assertThat(report("finalizers")).containsExactly("g:a 2 0 1 2 calls runFinalization, declares finalize");
        assertThat(report("finalizers", DETAIL.latest(), "path", "class_name")).containsOnly("g/a/2/a-2.jar a/Low");
    }

    @Test
    void theJavaxPackagesOfTheJdkAreNotJavaEe() {
        assertThat(report("javax-jakarta")).containsExactly("g:a both 1 1 0 2", "b.jar jakarta 0 1 0 1");
        assertThat(report("javax-jakarta", DETAIL.latest(), "path", "class_name", "type_name"))
                .containsExactly(
                        "b.jar b/Other jakarta/servlet/Filter",
                        "g/a/2/a-2.jar a/Kept jakarta/servlet/Filter",
                        "g/a/2/a-2.jar a/Low javax/servlet/Filter");
    }
}
