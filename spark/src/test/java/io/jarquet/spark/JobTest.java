package io.jarquet.spark;

import static io.jarquet.spark.Datasets.assertSameRows;
import static io.jarquet.spark.Datasets.jarquet;
import static io.jarquet.spark.Datasets.query;
import static io.jarquet.spark.Inputs.jar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.spark.internal.command.JobCommand;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The job, with Spark in this process. */
class JobTest {
    private final SparkConf conf = new SparkConf()
            .setMaster("local[2,2]")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.ui.enabled", "false");

    @TempDir
    private Path temp;

    private Path jars;
    private Path dataset;
    private String cue;
    private Mischief mischief;

    private interface Mischief {
        void run() throws IOException;
    }

    @BeforeEach
    void writeInputs() throws IOException {
        jars = Inputs.mixture(temp.resolve("jars"));
        dataset = temp.resolve("dataset");
    }

    @Test
    void givesTheRowsOfALocalScan() throws SQLException {
        assertThat(job(0, "--threads", "4")).containsPattern("8 files, in [4-8] tasks");

        assertRowsOfLocalScan();
        assertThat(Dataset.open(dataset).manifest().hasOrphans()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1g"})
    void reportsAClasssFaultsWhereverItOccursInRoundsOfAnySize(String roundSize) throws SQLException {
        conf.set("spark.jarquet.roundSize", roundSize);
        assertThat(job(0).contains("Round 4")).isEqualTo(roundSize.equals("1"));

        assertThat(query(dataset, """
                        SELECT path, entry_name, count(*) FROM errors JOIN archives USING (archive_id)
                        WHERE errors.kind = 'malformed_attribute' AND entry_name LIKE '%Faulty%' GROUP BY ALL"""))
                .containsExactlyInAnyOrder(
                        "a.jar,Faulty1.class,2",
                        "b é [1].jar,Faulty1.class,2",
                        "b é [1].jar,Faulty2.class,2",
                        "c.war,Faulty2.class,2",
                        "c.war!/WEB-INF/lib/in.jar,Faulty1.class,2",
                        ".,g/Faulty1.class,2");
        assertRowsOfLocalScan();
    }

    @Test
    void tasksThatFailAfterWritingLeaveNoRows() throws SQLException {
        conf.set("spark.plugins", FailingTasks.class.getName());

        assertThat(job(0)).contains("a task failed", "failed on purpose");

        assertRowsOfLocalScan();
    }

    @Test
    void aClustersKryoSettingDoesNoHarm() throws SQLException {
        conf.set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
        job(0);
        assertRowsOfLocalScan();
    }

    @Test
    void aSecondRunReadsOnlyWhatChanged() throws IOException, SQLException {
        job(0);
        assertThat(job(0)).contains("0 added, 0 changed, 7 unchanged").doesNotContain("Round");

        Inputs.write(jars.resolve("a.jar"), jar("New", "B", "Faulty2"));
        Inputs.write(jars.resolve("e.jar"), jar("New", "Faulty1", "Faulty3"));
        Files.delete(jars.resolve("g/d/1/d-1.jar"));

        assertThat(job(0, "--prune")).contains("of 2 files", "1 added, 1 changed, 5 unchanged, 1 missing (pruned)");
        assertRowsOfLocalScan();
    }

    @Test
    void localScansAndJobsAddToEachOther() throws IOException, SQLException {
        jarquet("scan", jars, "-o", dataset, "--include", "a.jar");
        assertThat(job(0)).contains("6 added, 0 changed, 1 unchanged");
        Inputs.write(jars.resolve("e.jar"), jar("New", "D", "Faulty2"));

        assertThat(jarquet("scan", jars, "-o", dataset)).contains("1 added, 0 changed, 7 unchanged");
        assertRowsOfLocalScan();
        jarquet("compact", dataset);
        assertRowsOfLocalScan();
    }

    @Test
    void aStoppedJobKeepsItsRoundsAndCarriesOn() throws SQLException {
        conf.set("spark.jarquet.roundSize", "1");
        on("Round 3: writing", () -> SparkContext.getOrCreate().stop());
        job(1);
        jarquet("verify", dataset);
        assertThat(query(dataset, "SELECT path FROM archives")).containsExactlyInAnyOrder("a.jar", "b é [1].jar");

        assertThat(job(0)).contains("5 added, 0 changed, 2 unchanged");
        assertRowsOfLocalScan();
    }

    /** The first file wins A and Faulty1, on which later ones count. */
    @ParameterizedTest
    @ValueSource(strings = {"loses classes", "gains a class", "gains an archive", "is deleted"})
    void aFileThatChangesBetweenTheReadingsIsAnErrorUntilTheNextRun(String change) throws IOException, SQLException {
        Path first = jars.resolve("a.jar");
        Inputs.write(first, jar("A", "Faulty1", "Own"));
        on("writing rows", () -> {
            switch (change) {
                case "loses classes" -> Inputs.write(first, jar("Own"));
                case "gains a class" -> Inputs.write(first, jar("A", "Faulty1", "Own", "D"));
                case "gains an archive" ->
                    Inputs.write(first, jar("A", "Faulty1", "Own").add("in.jar", jar("A").toBytes()));
                default -> Files.delete(first);
            }
        });
        job(0, "--threads", "4");

        jarquet("verify", dataset);
        assertThat(query(dataset, """
                        SELECT errors.kind, count(entries.name) FROM archives JOIN errors USING (archive_id)
                        LEFT JOIN entries USING (archive_id) WHERE path LIKE 'a.jar%' GROUP BY ALL""")).containsExactly("unreadable_file,0");
        assertThat(query(dataset, """
                        SELECT path FROM classes JOIN entries USING (class_id) JOIN archives USING (archive_id)
                        WHERE classes.name = 'A'""")).containsExactly("b é [1].jar");

        assertThat(job(0, "--prune")).contains("6 unchanged");
        assertRowsOfLocalScan();
    }

    @Test
    void takesTheOptionsOfALocalScan() throws SQLException {
        String[] options = {
            "--skip", "instructions", "--max-nesting", "0", "--exclude", "zero.*", "--max-class-size", "1k"
        };
        List<String> strict = new ArrayList<>(List.of(options));
        strict.add("--strict");

        assertThat(job(3, strict.toArray(String[]::new))).contains("limit_exceeded");

        assertRowsOfLocalScan(options);
        assertThat(dataset.resolve("instructions")).doesNotExist();
    }

    @Test
    void refusesWhatALocalScanRefusesInOneLine() {
        assertThat(job(2, "--skip", "classes")).contains("'classes' is not a table that can be skipped");
        dataset = jars;
        assertThat(job(1)).contains("not empty, and not a dataset").hasLineCount(1);
    }

    private void assertRowsOfLocalScan(String... options) throws SQLException {
        Path expected = temp.resolve("expected");
        List<Object> args = new ArrayList<>(List.of("scan", jars, "-o", expected));
        args.addAll(List.of(options));
        jarquet(args.toArray());
        assertSameRows(dataset, expected);
    }

    /** Has the driver do something, once, when it has printed this text. */
    private void on(String text, Mischief action) {
        cue = text;
        mischief = action;
    }

    private String job(int expectedCode, String... options) {
        var out = new ByteArrayOutputStream() {
            @Override
            public void flush() throws IOException {
                if (cue != null && toString(UTF_8).contains(cue)) {
                    cue = null;
                    mischief.run();
                }
            }
        };
        var terminal = new Terminal(InputStream.nullInputStream(), out, out);
        List<Object> args = new ArrayList<>(List.of(jars, "-o", dataset));
        args.addAll(List.of(options));
        int code = Commands.runAlone(terminal, new JobCommand(terminal, conf), Datasets.words(args.toArray()));
        assertThat(code).as(out.toString(UTF_8)).isEqualTo(expectedCode);
        return out.toString(UTF_8);
    }
}
