package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.catalog.internal.indexing.Indexer;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.Scan;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Folders;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Reads a folder as if it were on a server. One table is made large: row n has the class n / 1,000, and text that does
 * not compress, in 100 row groups of about 130 KB.
 */
class RemoteDatasetTest {
    private static final String LARGE = "source_debug_extensions/999999.parquet";
    private static final long ROWS = 100 * 4096;
    private static final String LOOK_UP = """
            SELECT count(*), sum(class_id)::BIGINT
            FROM source_debug_extensions SEMI JOIN (SELECT 7 + 150 * range AS class_id FROM range(3)) USING (class_id)
            WHERE length(text) > 0
            """;
    private static final List<Object> LOOKED_UP = List.of(3000L, 1000L * (7 + 157 + 307));

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private Path dataset;
    private String usualCache;

    @BeforeAll
    static void makeOneTableLarge() throws IOException {
        Path original = shared.resolve("dataset");
        addJar(shared, "A", original);
        try (Database database = Database.open(original, null, null);
                Session session = database.session(null)) {
            session.write(
                    "SELECT range // 1000 AS class_id, sha256(range::VARCHAR) AS text FROM range(" + ROWS + ")",
                    original.resolve(LARGE),
                    "ROW_GROUP_SIZE 4096, COMPRESSION zstd");
        }
        byte[] content = Files.readAllBytes(original.resolve(LARGE));
        var sums = new BlockChecksums();
        sums.update(content);
        Manifest manifest = Dataset.open(original).manifest();
        manifest.tables()
                .put(
                        "source_debug_extensions",
                        List.of(new DataFile(
                                LARGE, ROWS, 2, content.length, DataFile.toHex(sums), sums.blocks(), 0, ROWS / 1000)));
        Files.writeString(original.resolve(Manifest.FILE_NAME), ManifestFile.toText(manifest));
    }

    @BeforeEach
    void copyTheDatasetAndEmptyTheCache() throws IOException {
        dataset = folder.resolve("dataset");
        Folders.copy(shared.resolve("dataset"), dataset);
        usualCache = System.setProperty("jarquet.cache", folder.resolve("cache").toString());
    }

    @AfterEach
    void restoreTheCache() {
        System.setProperty("jarquet.cache", usualCache == null ? "" : usualCache);
        System.clearProperty("jarquet.cache.size");
    }

    @Test
    void aLookUpFetchesItsRowGroupsAndASecondFetchesNothing() throws IOException {
        try (Database database = open(dataset)) {
            assertThat(ask(database, LOOK_UP)).containsExactly(LOOKED_UP);
            assertThat(database.fetchedBytes()).isBetween(1L, Files.size(dataset.resolve(LARGE)) / 5);
        }
        try (Database database = open(dataset)) {
            assertThat(ask(database, LOOK_UP)).containsExactly(LOOKED_UP);
            assertThat(database.fetchedBytes()).isZero();
        }
        assertThat(folder.resolve("cache/datasets/replicas")).isEmptyDirectory();
    }

    @Test
    void aResultThatStreamsPastWhatWasFetchedIsWholeAndInOrder() {
        try (Database database = open(dataset)) {
            ask(database, "FROM source_debug_extensions WHERE class_id < 100 AND text = 'x'");
            List<List<Object>> rows = ask(database, "SELECT class_id, text, [1] AS text FROM source_debug_extensions");

            assertThat(rows).hasSize((int) ROWS);
            assertThat(IntStream.range(0, rows.size())
                            .allMatch(n -> rows.get(n).get(0).equals(n / 1000L)))
                    .isTrue();
            assertThat(rows.get(0))
                    .containsExactly(0L, "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9", "[1]");
        }
    }

    @Test
    void sessionsSideBySideEachGetTheirRows() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (Database database = open(dataset)) {
            List<Callable<Object>> questions = IntStream.of(0, 0, 100, 105, 200, 200, 300, 305)
                    .<Callable<Object>>mapToObj(first -> () -> ask(
                            database,
                            "SELECT count(DISTINCT text) FROM source_debug_extensions WHERE class_id BETWEEN " + first
                                    + " AND " + (first + 9)))
                    .toList();

            for (var answer : threads.invokeAll(questions)) {
                assertThat(answer.get()).isEqualTo(List.of(List.of(10_000L)));
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aTransactionParametersAndAMistakeBehaveAsOnALocalDataset() {
        try (Database database = open(dataset);
                Session session = database.session(null)) {
            var query =
                    Script.parse("SELECT count(DISTINCT text) FROM source_debug_extensions WHERE class_id = ?", null);
            try (Cursor cursor = session.open(query.statements().get(0), Cursor.Nested.AS_TEXT, List.of(300))) {
                assertThat(cursor.toList()).containsExactly(List.of(1000L));
            }
            assertThatThrownBy(
                            () -> session.run("SELECT error('mine') FROM source_debug_extensions WHERE class_id = 5"))
                    .hasMessageContaining("mine");
            session.run("BEGIN; CREATE TEMP TABLE kept AS " + LOOK_UP + "; COMMIT");
            try (Cursor cursor = session.open("FROM kept")) {
                assertThat(cursor.toList()).containsExactly(LOOKED_UP);
            }
        }
    }

    @Test
    void aDamagedBlockFailsOnlyTheQuestionsThatReadIt() throws IOException {
        byte[] content = Files.readAllBytes(dataset.resolve(LARGE));
        content[content.length * 19 / 20] ^= 1;
        Files.write(dataset.resolve(LARGE), content);

        try (Database database = open(dataset)) {
            assertThat(ask(database, LOOK_UP)).containsExactly(LOOKED_UP);
            assertThatThrownBy(() -> ask(database, "SELECT max(length(text)) FROM source_debug_extensions"))
                    .hasMessageContaining(LARGE + " (its checksum is not the one that was committed)");
        }
    }

    @Test
    void aQuestionThatNeedsMoreThanTheCacheMayHoldIsRefused() {
        System.setProperty("jarquet.cache.size", "5M");

        try (Database database = open(dataset)) {
            assertThat(ask(database, LOOK_UP)).containsExactly(LOOKED_UP);
            assertThatThrownBy(() -> ask(database, "SELECT count(DISTINCT text) FROM source_debug_extensions"))
                    .hasMessageContaining("may hold 5242880; raise JARQUET_CACHE_SIZE");
        }
    }

    @Test
    void aQuestionMovesToTheLatestCommitWhenItsFilesHaveGone() throws IOException {
        Path changing = folder.resolve("changing");
        addJar(folder, "A", changing);
        addJar(folder, "B", changing);

        try (Database database = open(changing)) {
            addJar(folder, "C", changing);
            Compaction.run(new LocalStorage(changing));

            assertThat(ask(database, "SELECT string_agg(name, '' ORDER BY name) FROM classes"))
                    .containsExactly(List.of("ABC"));
        }
    }

    @Test
    @Tag("slow")
    void anIndexIsMadeRemotelyAndDoneWithoutOnceItIsDamaged() throws IOException {
        Path indexed = folder.resolve("indexed");
        Address address = Address.remote(new LocalStorage(indexed));
        addJar(folder, "A", indexed);
        Indexer.update(address, null, null, (model, done, total) -> {});
        addJar(folder, "B", indexed);
        Indexer.update(address, null, null, (model, done, total) -> {});
        assertThat(IndexStatus.of(
                                Dataset.open(indexed).manifest(),
                                Address.of(indexed).index())
                        .fault())
                .isNull();
        System.setProperty("jarquet.cache", folder.resolve("empty").toString());
        try (var files = Files.newDirectoryStream(indexed.resolve("index"), "class_names-*")) {
            Path file = files.iterator().next();
            Files.write(file, new byte[(int) Files.size(file)]);
        }

        try (Database database = open(indexed)) {
            assertThat(ask(database, "SELECT name FROM class_names WHERE name < 'a' ORDER BY name"))
                    .containsExactly(List.of("A"), List.of("B"));
            assertThat(database.whyNotIndexed()).isEqualTo("has a damaged index");
        }
        assertThat(IndexStatus.damagedFiles(address.index())).hasSize(1);
        assertThat(Indexer.update(address, null, null, (model, done, total) -> {}))
                .isEqualTo(1);
        assertThat(IndexStatus.damagedFiles(address.index())).isEmpty();
        assertThat(indexed.resolve(".staging")).doesNotExist();
    }

    private static void addJar(Path folder, String name, Path dataset) throws IOException {
        new Jar().add(name + ".class", new ClassForge(name).build()).writeTo(folder.resolve("in/" + name + ".jar"));
        Scan.of(List.of(folder.resolve("in"))).into(dataset).run();
    }

    private static Database open(Path dataset) {
        return Database.open(Address.remote(new LocalStorage(dataset)), null, null);
    }

    private static List<List<Object>> ask(Database database, String query) {
        try (Session session = database.session(null);
                Cursor cursor = session.open(query)) {
            return cursor.toList();
        }
    }
}
