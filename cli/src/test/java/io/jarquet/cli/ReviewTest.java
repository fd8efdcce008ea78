package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a count to the code: samples, context, and showing one method of one version. */
class ReviewTest {
    @TempDir
    static Path folder;

    private static Path dataset;
    private static Path lean;

    @BeforeAll
    static void scan() throws IOException {
        Map<String, byte[]> many = Javac.compile(
                "package p; class Many { void m() throws Exception {\n" + "Class.forName(\"x\");\n".repeat(30) + "} }");
        new Jar().addAll(many).writeTo(folder.resolve("jars/g/many/1/many-1.jar"));
        new Jar().addAll(many).writeTo(folder.resolve("jars/g/many/2/many-2.jar"));
        for (int version = 1; version <= 2; version++) {
            new Jar()
                    .addAll(Javac.compile(
                            "package p; class Few { int v%d; void m() throws Exception { Class.forName(\"a\\n\\033%<d\"); } }"
                                    .formatted(version)))
                    .writeTo(folder.resolve("jars/g/few/%d/few-%<d.jar".formatted(version)));
        }
        dataset = folder.resolve("dataset");
        jarquet("scan", folder.resolve("jars"), "-o", dataset, "--no-index");
        // The same jars below another root, in another order, and without some tables.
        lean = folder.resolve("lean");
        String skipped = "line_numbers,operands,locked_sites,ignored_results,flow_gaps";
        jarquet("scan", folder.resolve("jars/g/many"), "-o", lean, "--no-index", "--skip", skipped);
        jarquet("scan", folder.resolve("jars/g/few"), "-o", lean, "--no-index", "--skip", skipped);
    }

    /** Returns the class and the pc of each site. */
    private static List<String> sample(Path from, Object... options) {
        Stream<Object> command = Stream.of("report", from, "reflection", "--format", "csv");
        Run run = jarquet(Stream.concat(command, Stream.of(options)).toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out()
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(cells -> cells[1] + " " + cells[4])
                .toList();
    }

    @Test
    void aSeedDrawsTheSameDistinctSitesFromAnyScanOfTheJars() {
        List<String> drawn = sample(dataset, "--sample", 8, "--seed", 7);

        assertThat(drawn).hasSize(8).containsExactlyInAnyOrderElementsOf(sample(lean, "--sample", 8, "--seed", 7));
        assertThat(drawn).filteredOn(site -> site.startsWith("p/Many")).doesNotHaveDuplicates();
        assertThat(sample(dataset, "--sample", 8, "--seed", 8)).isNotEqualTo(drawn);
    }

    @Test
    void aSampleMayBeDrawnFromEachLibrary() {
        assertThat(sample(dataset, "--sample", 3, "--per-library"))
                .map(site -> site.substring(0, site.indexOf(' ')))
                .containsExactly("p/Few", "p/Few", "p/Many", "p/Many", "p/Many");
    }

    @Test
    void aDetailWithoutSitesCanBeSampledToo() {
        Run run = jarquet("report", dataset, "inheritance-depth", "--sample", 1, "--per-library", "--format", "csv");

        assertThat(run.out().lines().map(line -> line.split(",", -1)[0]))
                .containsExactlyInAnyOrder("library", "g:few", "g:many");
        assertThat(run.err()).contains("A sample of 2 from 4, at most 1 for each library");
    }

    @Test
    void theContextIsTheInstructionsAroundEachSiteAndStaysText() {
        Run run = jarquet("uses", dataset, "Class#forName", "--context", 1, "--sample", 1, "--only", "g:few:1");

        assertThat(run.out()).contains("""
                          0: ldc "a\\n\\u001b1"
                    >     2: invokestatic java/lang/Class#forName(Ljava/lang/String;)Ljava/lang/Class;
                          5: pop

                """, "A sample of 1 from 1, with the seed 0.");
    }

    @Test
    void withoutTheTablesAFactIsUnknownAndValuesAreRefused() {
        Run detail = jarquet("uses", lean, "Class#forName", "--detail", "--limit", 1, "--format", "csv");

        assertThat(detail.out())
                .contains("instruction_index,is_locked,is_result_used,is_generated\n")
                .endsWith(",1,,,false\n");
        assertThat(detail.err()).containsPattern("made without .*locked_sites, operands");
        assertThat(jarquet("uses", lean, "Class#forName", "--by-argument", 0).err())
                .contains("operands was skipped");
        assertThat(jarquet("sql", lean, "FROM reflective_targets").err()).contains("operands was skipped");
    }

    @Test
    void optionsThatMakeNoSenseAreWrongUsage() {
        assertThat(jarquet("report", dataset, "reflection", "--seed", 1).err()).contains("--seed needs --sample");
        assertThat(jarquet("report", dataset, "reflection", "--sample", 0).exitCode())
                .isEqualTo(2);
        assertThat(jarquet("report", dataset, "reflection", "--context", -1).exitCode())
                .isEqualTo(2);
        assertThat(jarquet("report", dataset, "inheritance-depth", "--context", 1)
                        .err())
                .contains("lists no sites in code");
    }

    @Test
    void showTakesAMemberAndTheCoordinatesOfAVersion() {
        assertThat(jarquet("show", dataset, "p.Few#m").out()).contains("2 different classes", "'p.Few#m@g:few:1'");
        assertThat(jarquet("show", dataset, "p.Few#m()", "g:few:2").out())
                .contains("few-2.jar", "void m()", "invokestatic", "line 1: 0")
                .doesNotContain("Constant pool", "v2", "<init>");
        assertThat(jarquet("show", dataset, "p.Few@g:few:1#v2").err())
                .contains("declares no v2", "it has <init>, m, v1");
        assertThat(jarquet("show", dataset, "p.Few@g:few:3").err()).contains("no class named p.Few is in g:few:3");
    }
}
