package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.extract.Scan;
import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.Catalogue;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for the whole library, on a corpus of every kind of class and many kinds of fault. */
class EveryReportTest extends ReportTestBase {
    private static final Selection EVERYTHING = new Selection(List.of(), false);

    private record Answer(List<List<@Nullable Object>> rows, boolean isCut) {}

    private final List<String> names =
            ReportLibrary.all().stream().map(Report::name).toList();

    private Path osv;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        osv = Files.writeString(repository.resolveSibling("osv.json"), """
                {"id": "A", "affected": [{"package": {"ecosystem": "Maven", "name": "g:odd"}, "versions": ["2"]}]}
                """);
        byte[] whole = odd().toBytes();
        odd().writeTo(jarOf(repository, "g:odd:2"));
        new Jar().add("p/A.class", new ClassForge("p/A").build()).writeTo(jarOf(repository, "g:odd:1"));
        odd().writeTo(jarOf(repository, "g:copy:1"));
        new Jar().add("lib/odd.jar", whole).add("lib/bad.jar", "text").writeTo(repository.resolve("app.war"));
        Files.write(repository.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
        Files.write(repository.resolve("empty.jar"), new byte[0]);
        Files.write(repository.resolve("Loose.class"), new ClassForge("Loose").build());
    }

    private static Jar odd() {
        var broken = new ClassForge("<b>'\"\n").version(65_535, 65_535).access(0xFFFF);
        broken.addField(0xFFFF, "", "?", broken.attribute("ConstantValue", Bytes.ofU2(broken.number(1))))
                .addMethod(0xFFFF, "", "", broken.attribute("Code", Bytes.ofHex("00")))
                .addCode(new Bytes())
                .addCode(Bytes.ofHex("bc 63 bb").u2(broken.type("")))
                .addCode(Bytes.ofHex("ba").u2(broken.invokeDynamic(7, "lost", "()V"), 0))
                .addCode(Bytes.ofHex("fe"), broken.attribute("LineNumberTable", Bytes.ofU2(1, 0, 1)))
                .addAttribute("Code", Bytes.ofHex("0102"))
                .addAttribute("Record", Bytes.ofHex("01"))
                .addAttribute("SourceFile", new Bytes());
        return new Jar()
                .add("META-INF/MANIFEST.MF", "Build-Jdk: 99999999999999999999\nBuild-Jdk-Spec: 2147483647\n")
                .addAll(Catalogue.classes())
                .add("broken.class", broken.build())
                .add("Zero.class", new ClassForge("Zero").version(0, 0).build())
                .add("META-INF/versions/9/Empty.class", "");
    }

    @Test
    void everyReportHasATestOfItsAnswer() throws IOException {
        Path project = Path.of(System.getProperty("jarquet.project"));
        var tests = new StringBuilder();
        try (Stream<Path> files = Files.walk(project.resolve("queries/src/test/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                tests.append(Files.readString(file).replaceAll("\\s", ""));
            }
        }
        assertThat(names)
                .filteredOn(name -> tests.indexOf("report(\"" + name + "\"") < 0)
                .as("reports that no test runs by name")
                .isEmpty();
    }

    @Test
    void everyReportSaysWhatItCounts() {
        assertThat(ReportLibrary.all()).allSatisfy(report -> {
            assertThat(report.question()).endsWith("?");
            assertThat(report.counts()).endsWith(".");
        });
    }

    @Tag("slow")
    @Test
    void everyReportRunsOnAnEmptyDataset(@TempDir Path empty) {
        Manifest model = Dataset.open(dataset).manifest();
        try (DatasetWriter writer = DatasetWriter.open(new LocalStorage(empty), model.options())) {
            writer.commit(
                    writer.prepare(List.of(), Set.of()),
                    1,
                    1,
                    false,
                    model.history().get(0));
        }
        Map<String, Answer> answers = runAll(empty, EVERYTHING, 0);
        assertThat(answers).containsOnlyKeys(names);
        assertThat(answers).containsEntry("class-bytes", new Answer(List.of(), false));
    }

    /** The selection is one jar, so the answers must be those of a scan of that jar alone. */
    @Test
    void everyReportRunsOnOddInputsAndObeysOnlyLatestAndLimit(@TempDir Path folder) throws IOException {
        Path repository = folder.resolve("repository");
        odd().writeTo(jarOf(repository, "g:odd:2"));
        Scan.of(List.of(repository)).into(folder.resolve("alone")).run();

        Map<String, Answer> alone = runAll(folder.resolve("alone"), EVERYTHING, 0);
        Map<String, Answer> selected = runAll(dataset, new Selection(List.of("g:odd"), true), 5);

        assertThat(alone).containsOnlyKeys(names);
        // Two scans differ in their times.
        alone.remove("changes");
        // The whole corpus knows that jar under other coordinates too.
        alone.remove("components");
        alone.forEach((name, all) -> assertThat(selected)
                .containsEntry(name, new Answer(all.rows.stream().limit(5).toList(), all.rows.size() > 5)));
    }

    @Tag("slow")
    @Test
    void everyReportRunsOnUnreadableAndNestedArchives() {
        assertThat(runAll(dataset, EVERYTHING, 0)).containsOnlyKeys(names);
    }

    @Test
    void thePartsOfOddClassesLeaveNoByteOver() {
        assertThat(corpus.report("class-bytes").rows()).hasSize(10).allSatisfy(row -> {
            assertThat(row.getString("part")).isNotEqualTo("after the end of the class");
            assertThat(row.getLong("bytes")).isPositive();
        });
    }

    @Test
    void noInvokedynamicIsLostWithItsBootstrapMethod() {
        long sites = corpus.report("invokedynamic").rows().stream()
                .mapToLong(row -> row.getLong("sites"))
                .sum();
        assertThat(query("SELECT count(*) FROM instructions WHERE opcode = 'invokedynamic'"))
                .containsExactly(Long.toString(sites));
    }

    /** Runs the whole library, and checks that no report divides by zero. */
    private Map<String, Answer> runAll(Path dataset, Selection selection, int limit) {
        Map<String, Answer> answers = new HashMap<>();
        var request = new Request(ReportLibrary.all(), selection, Map.of("osv", osv.toString()), limit, 0, false);
        try (Database database = Database.open(dataset, null, null);
                ReportRun run = ReportRun.of(database, request)) {
            for (Outcome outcome : run.outcomes()) {
                var answer = (Outcome.Answer) outcome;
                try (Cursor cursor = run.session().open(answer.query(), Cursor.Nested.AS_TEXT, List.of())) {
                    List<List<@Nullable Object>> rows = cursor.toList();
                    assertThat(rows.stream().flatMap(List::stream))
                            .as(answer.report().name())
                            .noneMatch(value -> value instanceof Double number && !Double.isFinite(number));
                    answers.put(answer.report().name(), new Answer(rows, answer.isCut()));
                }
            }
        }
        return answers;
    }
}
