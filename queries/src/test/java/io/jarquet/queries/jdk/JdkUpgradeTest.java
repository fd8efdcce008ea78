package io.jarquet.queries.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.Jdks;
import io.jarquet.queries.Corpus;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The expected changes are those of the JDK's release notes. */
class JdkUpgradeTest extends ReportTestBase {
    private static final String HANDLER = "com/sun/tools/javac/util/Log$DeferredDiagnosticHandler";
    private static final String[] COLUMNS = {"library", "version", "fails", "throws", "unknown", "clean_version"};

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        byte[] jaxb = calling("javax/xml/bind/JAXB", "unmarshal", "()V");
        byte[] harmless = new ClassForge("p/User").build();
        publish(repository, "g:xml:0", harmless);
        publish(repository, "g:xml:1", jaxb);
        publish(repository, "g:xml:2", calling("java/lang/Thread", "destroy", "()V"));
        publish(repository, "g:xml:3", harmless);
        publish(repository, "g:xml:4", harmless);
        new Jar()
                .add("META-INF/MANIFEST.MF", "Multi-Release: true\n")
                .add("p/User.class", jaxb)
                .add("META-INF/versions/11/p/User.class", harmless)
                .writeTo(jarOf(repository, "g:ready:1"));
        publish(repository, "g:format:1", calling(HANDLER, "getDiagnostics", "()Ljava/util/Queue;"));
        publish(
                repository,
                "g:preview:1",
                new ClassForge("p/User").version(61, 65535).build());
        publish(repository, "g:never:1", calling(HANDLER, "invented", "()V"));
        new Jar()
                .addAll(Javac.compile("class Stopper extends Thread { void end() { stop(); } native void fast(); }"))
                .writeTo(jarOf(repository, "g:stop:1"));
    }

    private static byte[] calling(String owner, String name, String descriptor) {
        var forge = new ClassForge("p/User");
        return forge.addCode(Bytes.ofHex("01 b6")
                        .u2(forge.methodref(owner, name, descriptor))
                        .u1(0xb1))
                .build();
    }

    private static void publish(Path repository, String coordinates, byte[] user) throws IOException {
        new Jar().add("p/User.class", user).writeTo(jarOf(repository, coordinates));
    }

    private static ReportOptions from(Object earlier) {
        return ReportOptions.defaults().param("from", earlier);
    }

    @Test
    void theCleanVersionIsTheNextOneWithoutFailuresThoughItIsNotSelected() {
        assertThat(report("jdk-upgrade", from(8).only("g:xml:1", "g:xml:2", "g:ready"), COLUMNS))
                .containsExactly("g:xml 2 1 0 0 3", "g:xml 1 1 0 0 3");
    }

    @Test
    void anEarlierJdkMustBeEarlierAndAJdk() {
        assertThatThrownBy(() -> corpus.report("jdk-upgrade", from(99))).hasMessageContaining("later than this JDK");
        assertThatThrownBy(() -> corpus.report("jdk-upgrade", from(dataset)))
                .hasMessageContaining("not the home of a JDK");
    }

    @Test
    @Tag("slow")
    void onlyTheEarlierImageTellsWhichInternalsAreNewlyMissing() {
        assumeTrue(Jdks.ofRelease(17).isPresent() && Jdks.ofRelease(25).isPresent());
        try (Corpus on25 = Corpus.open(dataset, Jdks.ofRelease(25).orElseThrow())) {
            ReportOptions fromHome = from(Jdks.ofRelease(17).orElseThrow());
            assertThat(lines(on25.report("jdk-upgrade", fromHome), COLUMNS))
                    .containsExactly("g:format 1 1 0 0 NULL", "g:preview 1 1 0 0 NULL", "g:stop 1 0 1 0 NULL");
            assertThat(lines(
                            on25.report(
                                    "jdk-upgrade",
                                    fromHome.only("g:stop", "g:preview").detail()),
                            "api",
                            "effect",
                            "change"))
                    .containsExactlyInAnyOrder(
                            "java/lang/Thread#stop()V throws throws",
                            "Stopper#fast()V warns restricted",
                            "p/User fails preview");

            Result byNumber = on25.report("jdk-upgrade", from(17));
            assertThat(lines(byNumber, COLUMNS))
                    .containsExactly(
                            "g:preview 1 1 0 0 NULL",
                            "g:stop 1 0 1 0 NULL",
                            "g:format 1 0 0 1 NULL",
                            "g:never 1 0 0 1 NULL");
            assertThat(byNumber.remarks().get(0)).contains("Without the home of the earlier JDK");
        }
    }
}
