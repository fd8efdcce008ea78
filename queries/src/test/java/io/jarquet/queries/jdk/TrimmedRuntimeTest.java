package io.jarquet.queries.jdk;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.jarquet.queries.Corpus;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A runtime that jlink made: compressed, without {@code ct.sym}, and with one module. */
class TrimmedRuntimeTest extends ReportTestBase {
    @Override
    protected void writeCorpus(Path repository) throws IOException {
        JdkReportsTest.OLD_CODE.jar("p/Internal").writeTo(jarOf(repository, "x:old:1"));
    }

    @Test
    @Tag("slow")
    void twoReadersFillTheCacheAtOnceAndAreToldWhatTheRuntimeLacksAndAThirdMendsIt(@TempDir Path folder)
            throws IOException {
        Path home = folder.resolve("runtime");
        String[] arguments = {"--add-modules", "java.base", "--compress", "2", "--output", home.toString()};
        Optional<Integer> exit =
                ToolProvider.findFirst("jlink").map(tool -> tool.run(System.out, System.err, arguments));
        assumeTrue(exit.equals(Optional.of(0)), "needs jlink");
        String cache =
                System.setProperty("jarquet.cache", folder.resolve("cache").toString());
        try (Corpus first = Corpus.open(dataset, home);
                Corpus second = Corpus.open(dataset, home)) {
            var other = CompletableFuture.supplyAsync(() -> second.report("jdk-internals"));

            for (Result result : List.of(first.report("jdk-internals"), other.join())) {
                assertThat(lines(result, "library", "most_used")).containsExactly("x:old sun/nio/ch/DirectBuffer");
                assertThat(String.join(" ", result.remarks()))
                        .contains("has no jdeps", "lacks some of the JDK's modules", "has no lib/ct.sym");
            }
            assertThatThrownBy(() -> first.report("removed-jdk-api")).hasMessageContaining("has no lib/ct.sym");

            Path members =
                    folder.resolve("cache").toFile().listFiles()[0].toPath().resolve("members.parquet");
            byte[] sound = Files.readAllBytes(members);
            Files.write(members, new byte[sound.length]);
            try (Corpus afterDamage = Corpus.open(dataset, home)) {
                assertThat(lines(afterDamage.report("jdk-internals"), "library"))
                        .containsExactly("x:old");
            }
            assertThat(Files.readAllBytes(members)).startsWith("PAR1".getBytes(US_ASCII));
        } finally {
            System.setProperty("jarquet.cache", cache == null ? "" : cache);
        }
    }
}
