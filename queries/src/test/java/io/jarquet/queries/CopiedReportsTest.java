package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.library.Relocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files in {@code copied} are what {@code report --sql} printed in release 0.1.0. They must never be edited. */
class CopiedReportsTest extends ReportTestBase {
    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> junit = Relocation.classesOf(RealJars.named("junit-3.8.1.jar"));
        new Jar().addAll(junit).writeTo(jarOf(repository, "junit:junit:3.8.1"));
        new Jar()
                .addAll(Javac.compile("package idle; public class Idle {}"))
                .writeTo(jarOf(repository, "org.idle:idle:1"));
        Map<String, byte[]> classes = Javac.compile(
                List.of("--release", "8"),
                "package sun.misc; public class Unsafe { public native int addressSize(); }",
                "package javax.servlet; public interface Servlet {}",
                "package junit.framework; public class TestCase { protected void setUp() {} }",
                """
                package app;
                class Old extends junit.framework.TestCase implements java.io.Serializable, javax.servlet.Servlet {
                    native void call();
                    protected void setUp() { System.getSecurityManager(); }
                    protected void finalize() { new Integer(1).toString(); }
                    int size(sun.misc.Unsafe unsafe) { return unsafe.addressSize(); }
                    Object bind() { return javax.xml.bind.JAXB.class; }
                }""");
        byte[] newer = Javac.compile("package app; class Newer { Object none = java.util.List.of(); }")
                .get("app/Newer.class")
                .clone();
        newer[7] = 52;
        Path app = new Jar()
                .add("app/Old.class", classes.get("app/Old.class"))
                .add("app/Newer.class", newer)
                .addAll(Relocation.move(junit, "junit/", "app/shaded/"))
                .writeTo(jarOf(repository, "org.app:app:1"));
        Files.writeString(app.resolveSibling("app-1.pom"), """
                <project><groupId>org.app</groupId><artifactId>app</artifactId><version>1</version><dependencies>
                <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>3.8.1</version></dependency>
                <dependency><groupId>org.idle</groupId><artifactId>idle</artifactId><version>1</version></dependency>
                </dependencies></project>""");
    }

    static List<String> files() {
        return SqlResources.list(CopiedReportsTest.class, "copied");
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("files")
    void aCopyAnswersAsTheReportDoes(String file) throws IOException {
        compare(file, ReportOptions.defaults());
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("files")
    void soDoesItsDetailOfASelection(String file) throws IOException {
        compare(file, ReportOptions.defaults().only("org.app").detail());
    }

    @Test
    void aCopyThatResolvesMembersRunsInEveryBuild() throws IOException {
        compare("deprecated-for-removal.sql", ReportOptions.defaults());
    }

    private void compare(String file, ReportOptions common) throws IOException {
        ReportOptions options = file.equals("api-usage.sql") ? common.param("library", "junit:junit") : common;
        String text = SqlResources.text(CopiedReportsTest.class, "copied/" + file);
        Result copy = corpus.report(
                Files.writeString(dataset.resolveSibling(file), text).toString(), options);
        Result builtIn = corpus.report(file.replace(".sql", ""), options);
        assertThat(lines(copy))
                .isNotEmpty()
                .isEqualTo(lines(builtIn, copy.columns().toArray(String[]::new)));
    }
}
