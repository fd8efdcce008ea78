package io.jarquet.extract.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares every row about a class with two independent readers, over the catalogue, the real jars and a sample of the
 * running JDK. To compare any other folder:
 *
 * <pre>mvn -pl extract -am test -Dtest=DifferentialTest -Dsurefire.failIfNoSpecifiedTests=false -Djarquet.differential=/FOLDER</pre>
 */
class DifferentialTest {
    @Test
    void asmReadsTheSameRows() throws IOException {
        new Differential(new AsmOracle()).assertAgreement();
    }

    @Test
    void theComparisonWithAsmNoticesALostRowInAnyTable() {
        new Differential(new AsmOracle()).assertNoticesALostRowInAnyTable();
    }

    @Test
    @Tag("slow")
    void theClassFileApiReadsTheSameValueInEveryColumn(@TempDir Path folder) throws Exception {
        Optional<Path> jdk = jdkWithClassFileApi();
        assumeTrue(
                jdk.isPresent(),
                "needs JDK 25 or later: the running one, one in /usr/lib/jvm, or -Djarquet.jdk25=HOME");
        String project = System.getProperty("jarquet.project");
        Path log = folder.resolve("log");

        Process oracle = new ProcessBuilder(
                        jdk.get().resolve("bin/java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Xmx1g",
                        "--add-exports=java.base/jdk.internal.classfile.impl=ALL-UNNAMED",
                        "-Djarquet.project=" + project,
                        "-D" + Differential.FOLDER + "=" + System.getProperty(Differential.FOLDER, ""),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Path.of(project, "extract/src/test/java25/JdkOracle.java")
                                .toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = oracle.waitFor();

        String output = Files.readString(log);
        System.out.print(output);
        assertThat(status).as(output).isZero();
        assertThat(output).contains(" 0 differences");
    }

    private static Optional<Path> jdkWithClassFileApi() throws IOException {
        List<Path> homes = new ArrayList<>();
        homes.add(Path.of(System.getProperty("jarquet.jdk25", System.getProperty("java.home"))));
        Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
                .flatMap(Stream::of)
                .sorted()
                .forEach(home -> homes.add(home.toPath()));
        for (Path home : homes) {
            Path release = home.resolve("release");
            if (Files.exists(release)
                    && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(2[5-9]|[3-9]\\d).*jdk\\.compiler.*")) {
                return Optional.of(home);
            }
        }
        return Optional.empty();
    }
}
