package io.jarquet.spark;

import static io.jarquet.spark.Datasets.assertSameRows;
import static io.jarquet.spark.Datasets.jarquet;
import static io.jarquet.spark.Datasets.query;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The job's jar, on executors in processes of their own. {@code -Djarquet.jars=FOLDER} gives it other inputs. */
@Timeout(900)
class ClusterIT {
    private static final Path PROJECT = Path.of(System.getProperty("jarquet.project"));
    private static final Path JOB = PROJECT.resolve("spark/target/jarquet-job.jar");

    @TempDir
    private static Path shared;

    private static Path jars;
    private static Path expected;

    @TempDir
    private Path temp;

    private Process driver;

    @BeforeAll
    static void scanLocally() throws IOException {
        String named = System.getProperty("jarquet.jars");
        jars = named == null ? Inputs.withRealJars(shared.resolve("jars")) : Path.of(named);
        expected = shared.resolve("expected");
        jarquet("scan", jars, "-o", expected);
    }

    @AfterEach
    void stopWhatIsLeft() {
        if (driver != null) {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }
    }

    @Test
    void twoExecutorsGiveTheRowsOfALocalScanAndSayLittle() throws Exception {
        Path dataset = temp.resolve("dataset");
        submit(JOB, jars, "-o", dataset);
        awaitFirstRows(dataset);
        assertThat(executors()).hasSize(2);

        assertThat(output()).contains("distinct");
        assertThat(Files.readAllLines(temp.resolve("err"))).allMatch(line -> line.startsWith("Round "));
        assertSameRows(dataset, expected);
    }

    @Test
    void anExecutorThatIsKilledWhileItWritesCostsNoRow() throws Exception {
        Path dataset = temp.resolve("dataset");
        submit(JOB, jars, "-o", dataset);
        awaitFirstRows(dataset);
        executors().get(0).destroyForcibly();

        assertThat(output()).contains("distinct");
        assertThat(temp.resolve("err")).content().contains("a task was lost with executor");
        assertSameRows(dataset, expected);
    }

    @Test
    void theJobReadsAndWritesHdfsWhereSparkSqlQueriesTheDataset() throws Exception {
        var configuration = new Configuration();
        configuration.set("dfs.datanode.hostname", "127.0.0.1");
        // Closing a file then does not wait for the data node's report.
        configuration.setInt("dfs.namenode.file.close.num-committed-allowed", 1);
        try (var cluster =
                new MiniDFSCluster.Builder(configuration, temp.resolve("dfs").toFile()).build()) {
            FileSystem hdfs = cluster.getFileSystem();
            String uri = "hdfs://127.0.0.1:" + cluster.getNameNodePort();
            hdfs.copyFromLocalFile(hadoopPath(jars.toUri()), hadoopPath("/mirror"));
            submit("--conf", "spark.hadoop.fs.defaultFS=" + uri, JOB, "hdfs:///mirror", "-o", "hdfs:///corpus");
            assertThat(output()).contains("distinct");

            Path copy = temp.resolve("copy");
            hdfs.copyToLocalFile(false, hadoopPath("/corpus"), hadoopPath(copy.toUri()), true);
            jarquet("scan", uri + "/mirror", "-o", temp.resolve("local"));
            assertSameRows(copy, temp.resolve("local"));
            assertSparkSqlAgreesWithDuckDb(uri, copy);
        }
    }

    /** Runs the manual's statements, and reads every column of every table. */
    private void assertSparkSqlAgreesWithDuckDb(String uri, Path copy) throws Exception {
        String manual = Files.readString(PROJECT.resolve("docs/spark.md"));
        var script = new StringBuilder(manual.split("```sql\n", -1)[1].split("```", -1)[0]);
        List<String> rows = new ArrayList<>(
                query(copy, "SELECT opcode, count(*) FROM instructions GROUP BY opcode ORDER BY 2 DESC, 1 LIMIT 10"));
        assertThat(rows).hasSize(10);
        List<String> counts = new ArrayList<>();
        for (String table : Dataset.open(copy).manifest().tables().keySet()) {
            counts.add("SELECT '%s', count(*) FROM parquet.`hdfs:///corpus/%s` WHERE hash(*) <> rand()"
                    .formatted(table, table));
            rows.add(table + "," + Dataset.open(expected).manifest().rows(table));
        }
        script.append(String.join(" UNION ALL ", counts));
        String runner = SqlRunner.class.getName().replace('.', '/') + ".class";
        Path jar = new Jar()
                .add(runner, Files.readAllBytes(PROJECT.resolve("spark/target/test-classes/" + runner)))
                .writeTo(temp.resolve("sql.jar"));
        submit(
                "--master",
                "local[2]",
                "--conf",
                "spark.hadoop.fs.defaultFS=" + uri,
                "--class",
                SqlRunner.class.getName(),
                jar,
                script);
        assertThat(output().lines()).containsExactlyInAnyOrderElementsOf(rows);
    }

    private static org.apache.hadoop.fs.Path hadoopPath(Object address) {
        return new org.apache.hadoop.fs.Path(address.toString());
    }

    private void submit(Object... args) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(PROJECT.resolve("spark/home/submit").toString()));
        command.addAll(List.of(Datasets.words(args)));
        driver = new ProcessBuilder(command)
                .directory(temp.toFile())
                .redirectOutput(temp.resolve("out").toFile())
                .redirectError(temp.resolve("err").toFile())
                .start();
    }

    /** Waits for the driver, which must succeed. */
    private String output() throws IOException, InterruptedException {
        assertThat(driver.waitFor()).as(Files.readString(temp.resolve("err"))).isZero();
        return Files.readString(temp.resolve("out"));
    }

    /** Returns once a task has begun a file. The driver writes none between its first commit and the round's. */
    private void awaitFirstRows(Path dataset) throws IOException, InterruptedException {
        while (true) {
            String progress = Files.readString(temp.resolve("err"));
            assertThat(driver.isAlive()).as(progress).isTrue();
            String[] staged = dataset.resolve(".staging").toFile().list();
            if (progress.contains("writing rows")
                    && staged != null
                    && Stream.of(staged).anyMatch(name -> name.contains(".parquet"))) {
                return;
            }
            Thread.sleep(10);
        }
    }

    /** Linux gives no arguments for a long command line, so they are known as the driver's own Java processes. */
    private List<ProcessHandle> executors() {
        return driver.children()
                .filter(ClusterIT::isJava)
                .flatMap(ProcessHandle::children)
                .filter(ClusterIT::isJava)
                .toList();
    }

    private static boolean isJava(ProcessHandle process) {
        return process.info().command().orElse("").endsWith("/java");
    }
}
