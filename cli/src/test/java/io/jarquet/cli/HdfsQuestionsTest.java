package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.RealJars;
import io.jarquet.queries.Corpus;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name node and a data node on loopback. */
@Tag("slow")
class HdfsQuestionsTest {
    private static final List<List<String>> QUESTIONS = List.of(
            List.of("uses", "java.lang.Thread#interrupt"),
            List.of("uses", "java.lang.Thread#interrupt", "--detail"),
            List.of("show", "junit.framework.TestCase"),
            List.of("report", "opcodes", "class-versions"),
            List.of("sql", "SELECT name, count(*) AS n FROM methods GROUP BY ALL ORDER BY n DESC, name LIMIT 9"));

    @TempDir
    Path folder;

    @Test
    void answersOnHdfsAreThoseOfALocalScan() throws IOException {
        Path local = folder.resolve("corpus");
        succeed("scan", RealJars.folder(), "-o", local, "--no-index");
        var configuration = new Configuration();
        configuration.setInt("dfs.namenode.file.close.num-committed-allowed", 1);

        try (MiniDFSCluster cluster = new MiniDFSCluster.Builder(
                        configuration, folder.resolve("cluster").toFile())
                .numDataNodes(1)
                .build()) {
            String remote = cluster.getFileSystem().getUri() + "/corpus";
            assertThat(succeed("scan", RealJars.folder(), "-o", remote)).contains("`jarquet index " + remote + "`");
            succeed("index", remote);
            assertThat(succeed("index", remote)).contains("up to date");
            assertThat(succeed("verify", remote)).contains("is sound");
            assertThat(succeed("info", remote)).containsPattern("Index +[0-9]");

            for (List<String> question : QUESTIONS) {
                assertThat(ask(question, remote)).as("%s", question).isEqualTo(ask(question, local));
            }
            try (Corpus corpus = Corpus.open(URI.create(remote))) {
                assertThat(corpus.show("junit.framework.TestCase")).isEqualTo(ask(QUESTIONS.get(2), local));
            }
        }
    }

    private static String ask(List<String> question, Object dataset) {
        List<Object> args = new ArrayList<>(question);
        args.add(1, dataset);
        return succeed(args.toArray());
    }

    private static String succeed(Object... args) {
        Run run = jarquet(args);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }
}
