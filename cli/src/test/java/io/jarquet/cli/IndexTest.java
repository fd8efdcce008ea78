package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.indexing.Indexer;
import io.jarquet.fixtures.Folders;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import io.jarquet.models.internal.model.Model;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever becomes of a dataset and its index, each answer equals that of the same tables without an index. */
class IndexTest {
    private static final List<String> QUICK =
            List.of("uses lib.Base#run", "report api-usage --param library=org.lib:lib");

    /** {@code advisories} and {@code jdk-upgrade} need arguments, and read no stored model that the others do not. */
    private static final List<String> REPORTS = ReportLibrary.all().stream()
            .map(Report::name)
            .filter(name -> !name.equals("advisories") && !name.equals("jdk-upgrade"))
            .toList();

    private Path folder;
    private Path jars;
    private Path dataset;
    private List<String> questions = QUICK;

    @BeforeEach
    void scan(@TempDir Path temporary) throws IOException {
        folder = temporary;
        jars = folder.resolve("jars");
        dataset = folder.resolve("dataset");
        publish("lib", 1, "lib/", "public void run() {} public void old() {}", "");
        publish("lib", 2, "lib/", "public void run() {}", "");
        publish("mid", 1, "mid/", "public void run() {}", "");
        publish("app", 1, "app/", "public void run() {} public void old() {}", "old();");
        succeed("scan", jars, "-o", dataset);
    }

    /** Writes one package of three: {@code app.App} extends {@code mid.Mid}, which extends {@code lib.Base}. */
    private Path publish(String artifact, int version, String prefix, String base, String calls) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>(Javac.compile(
                "package lib; public class Base { " + base + " }",
                "package mid; public class Mid extends lib.Base { Runnable task = this::run; }",
                "package app; public class App extends mid.Mid implements java.io.Serializable { void go() throws Exception {"
                        + " run(); Class.forName(\"lib.Base\"); System.getProperty(\"a\"); " + calls + " } }"));
        classes.keySet().removeIf(name -> !name.startsWith(prefix));
        Path stem = jars.resolve("org/" + artifact + "/" + artifact + "/" + version + "/" + artifact + "-" + version);
        Path jar = new Jar().addAll(classes).writeTo(Path.of(stem + ".jar"));
        Files.writeString(Path.of(stem + ".pom"), """
                <project><modelVersion>4.0.0</modelVersion><groupId>org.%1$s</groupId><artifactId>%1$s</artifactId>
                <version>%2$s</version><dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId>
                <version>3.8.1</version></dependency></dependencies></project>""".formatted(artifact, version));
        return jar;
    }

    @Test
    void afterAnAdditionAReplacementAndAPrune() throws IOException {
        publish("app", 2, "app/", "public void run() {}", "run();");
        publish("lib", 2, "lib/", "public void run() { run(); }", "");
        succeed("scan", jars, "-o", dataset);
        Files.delete(jars.resolve("org/mid/mid/1/mid-1.jar"));
        succeed("scan", jars, "-o", dataset, "--prune");
        assertCurrentAndEqual();
    }

    @Tag("slow")
    @Test
    void everyQuestionAfterEachKindOfChange() throws IOException {
        questions = everyQuestion();
        Path junit = jars.resolve("junit/junit/3.8.1/junit-3.8.1.jar");
        Files.createDirectories(junit.getParent());
        Files.copy(RealJars.named("junit-3.8.1.jar"), junit);
        new Jar().add("lib/junit-3.8.1.jar", Files.readAllBytes(junit)).writeTo(jars.resolve("app.war"));
        succeed("scan", jars, "-o", dataset, "--no-index");
        assertThat(succeed("info", dataset).out()).contains("jarquet index");
        assertEqualAnswers(QUICK);
        succeed("index", dataset);
        assertCurrentAndEqual();

        publish("lib", 2, "lib/", "public void run() { run(); } protected void finalize() { run(); }", "");
        succeed("scan", jars, "-o", dataset);
        assertCurrentAndEqual();

        Files.delete(jars.resolve("org/mid/mid/1/mid-1.jar"));
        succeed("scan", jars, "-o", dataset, "--prune");
        assertCurrentAndEqual();

        succeed("compact", dataset);
        assertCurrentAndEqual();
    }

    @Tag("slow")
    @Test
    void runsAreMerged() throws IOException {
        long files = indexFiles().size();
        for (int version = 2; version <= 8; version++) {
            publish("app", version, "app/", "public void run() {}", "run();".repeat(version));
            succeed("scan", jars, "-o", dataset);
        }
        assertThat(indexFiles()).hasSize((int) files);
        assertCurrentAndEqual();
    }

    /** Each run makes one file and is stopped, with half of another left behind. The questions take turns. */
    @Tag("slow")
    @Test
    void afterAKillAtEachStep() throws IOException {

        publish("app", 2, "app/", "public void run() {}", "run();");
        succeed("scan", jars, "-o", dataset, "--no-index");
        int steps = 0;
        for (; !indexUpTo(steps == 0 ? 0 : 1); steps++) {
            Files.writeString(dataset.resolve("index/half.parquet"), "PAR1");
            int turn = steps % 12;
            assertEqualAnswers(
                    List.of(QUICK.get(steps % QUICK.size()), reports(name -> REPORTS.indexOf(name) % 12 == turn)));
        }
        assertThat(steps).isGreaterThan(16);
        assertThat(dataset.resolve("index/half.parquet")).doesNotExist();
        assertCurrentAndEqual();
    }

    private boolean indexUpTo(int files) {
        try {
            Indexer.update(Address.of(dataset), null, null, (model, done, total) -> {
                if (done == files) {
                    throw new CancellationException();
                }
            });
            return true;
        } catch (CancellationException killed) {
            return false;
        }
    }

    @Test
    @Tag("slow")
    void damageIsNoticedAndMended() throws IOException {
        damageEveryFile();
        assertEqualAnswers(questions);
        assertThat(jarquet("verify", dataset).toString()).contains("jarquet index");
        succeed("index", dataset);
        assertThat(storedRows(dataset, true)).isEqualTo(storedRows(withoutIndex(), false));
    }

    @Tag("slow")
    @Test
    void everyQuestionAfterDamage() throws IOException {
        damageEveryFile();
        assertEqualAnswers(everyQuestion());
        Files.writeString(dataset.resolve("index/index.json"), "{\"files\": [");
        assertEqualAnswers(QUICK);
    }

    /** Changes a byte of one file, cuts the next and deletes the third. */
    private void damageEveryFile() throws IOException {
        List<Path> files = indexFiles();
        for (int i = 0; i < files.size(); i++) {
            try (RandomAccessFile file = new RandomAccessFile(files.get(i).toFile(), "rw")) {
                file.seek(30);
                int old = file.read();
                file.seek(30);
                file.write(old ^ 1);
                file.setLength(i % 3 == 1 ? file.length() / 2 : file.length());
            }
            if (i % 3 == 2) {
                Files.delete(files.get(i));
            }
        }
    }

    private static List<String> everyQuestion() {
        List<String> all = new ArrayList<>(QUICK);
        all.addAll(List.of(
                "uses lib.Base --detail",
                "uses junit.framework --embedded",
                "uses java.lang.Object#* --latest --with-overrides",
                "diff org.lib:lib:1 org.lib:lib:2",
                "diff org.lib:lib:1 org.lib:lib:2 --detail"));
        all.add(reports(name -> true));
        return all;
    }

    /** One command for many reports works each model out once. */
    private static String reports(Predicate<String> isWanted) {
        return REPORTS.stream().filter(isWanted).collect(joining(" ", "report ", " --limit 0"));
    }

    private void assertCurrentAndEqual() throws IOException {
        assertThat(storedRows(dataset, true)).isEqualTo(storedRows(withoutIndex(), false));
        assertEqualAnswers(questions);
    }

    private void assertEqualAnswers(List<String> asked) throws IOException {
        Path plain = withoutIndex();
        for (String question : asked) {
            assertThat(ask(dataset, question)).as(question).isEqualTo(ask(plain, question));
        }
    }

    private static List<String> ask(Path where, String question) {
        List<Object> arguments = new ArrayList<>(List.of((Object[]) (question + " --format markdown").split(" ", -1)));
        arguments.add(1, where);
        Run run = succeed(arguments.toArray());
        return (run.out() + run.err())
                .lines()
                .filter(line -> !line.contains("jarquet index"))
                .toList();
    }

    private static Map<String, List<String>> storedRows(Path where, boolean isIndexed) {
        Map<String, List<String>> rows = new TreeMap<>();
        try (Database database = Database.open(where, null, null);
                Session session = database.session(null)) {
            for (Model model : database.models().all()) {
                if (model.storedOrder() != null) {
                    try (Cursor cursor = session.open("FROM " + model.name())) {
                        rows.put(
                                model.name(),
                                cursor.toList().stream()
                                        .map(String::valueOf)
                                        .sorted()
                                        .toList());
                    }
                }
            }
            assertThat(database.whyNotIndexed()).isEqualTo(isIndexed ? null : "has no index");
        }
        return rows;
    }

    private Path withoutIndex() throws IOException {
        Path copy = Files.createTempDirectory(folder, "copy").resolve("dataset");
        Folders.copy(dataset, copy, file -> !file.startsWith(dataset.resolve("index")));
        return copy;
    }

    private List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(dataset.resolve("index"))) {
            return files.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        }
    }

    private static Run succeed(Object... arguments) {
        Run run = jarquet(arguments);
        assertThat(run.exitCode()).as("%s: %s", List.of(arguments), run.err()).isZero();
        return run;
    }
}
