package io.jarquet.dataset.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.storage.LocalStorage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file has 100 bytes, and the cache has room for two. */
class FileCacheTest {
    private static final Manifest MANIFEST =
            new Manifest(2, 1, new DatasetOptions(List.of(), Map.of()), 1, 1, 1, false, Map.of(), List.of());

    @TempDir
    Path remote;

    @TempDir
    Path cache;

    private DataFile a;
    private DataFile b;
    private DataFile c;

    @BeforeEach
    void writeThreeFiles() throws IOException {
        a = write("classes/1.parquet", "a");
        b = write("classes/2.parquet", "b");
        c = write("methods/3.parquet", "c");
    }

    @Test
    void aSecondReaderFetchesNothing() throws IOException {
        assertThat(fetchedFor(a, c)).isEqualTo(200);
        Files.delete(remote.resolve(a.path()));

        assertThat(fetchedFor(a, c)).isZero();
        assertThat(cache.resolve("replicas")).isEmptyDirectory();
    }

    @Test
    void theFileThatWasUsedLongestAgoGoesFirst() {
        List.of(a, b, a, c).forEach(this::fetchedFor);

        assertThat(fetchedFor(a, c)).isZero();
        assertThat(fetchedFor(b)).isEqualTo(100);
        assertThat(kept()).hasSize(2);
    }

    @Test
    void aReaderKeepsAFileThatTheCacheDrops() {
        try (Replica replica = open()) {
            replica.fetch(List.of(a), (bytes, total) -> {});
            fetchedFor(b, c);

            assertThat(replica.dataset().folder().resolve(a.path())).hasContent("a".repeat(100));
            assertThat(replica.dataset().folder().resolve(b.path())).doesNotExist();
        }
    }

    @Test
    void moreThanTheLimitIsRefusedBeforeAnythingIsFetched() {
        assertThatThrownBy(() -> fetchedFor(a, b, c)).hasMessageContaining("needs 300 bytes");
        assertThat(kept()).isEmpty();
    }

    @Test
    void aDamagedOrMissingFileIsRefusedAndNotKept() throws IOException {
        write(a.path(), "x");
        Files.delete(remote.resolve(b.path()));

        assertThatThrownBy(() -> fetchedFor(a)).hasMessageContaining(a.path() + " (its checksum");
        assertThatThrownBy(() -> fetchedFor(b)).hasMessageContaining(b.path() + " (no such file");
        assertThat(kept()).isEmpty();
    }

    @Test
    void anotherFileOfTheSameNameAndACutCopyAreFetchedAgain() throws IOException {
        fetchedFor(a);
        Files.writeString(kept().get(0).toPath(), "cut");

        assertThat(fetchedFor(a)).isEqualTo(100);
        assertThat(fetchedFor(write(a.path(), "x"))).isEqualTo(100);
    }

    @Test
    void aCancelledFetchCanBeRepeated() {
        try (Replica replica = open()) {
            assertThatThrownBy(() -> replica.fetch(List.of(a), (bytes, total) -> {
                        throw new CancellationException();
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(replica.dataset().folder().resolve(a.path())).doesNotExist();

            replica.fetch(List.of(a), (bytes, total) -> {});
            assertThat(a.findDamage(replica.dataset().storage())).isEmpty();
        }
    }

    @Test
    void whatAKilledReaderLeftIsCleared() throws IOException {
        Path left = cache.resolve("replicas/1");
        Files.createFile(Files.createDirectories(left.resolve("classes")).resolve("1.parquet"));
        Files.createFile(left.resolve("dataset.json"));

        open().close();

        assertThat(left).doesNotExist();
    }

    @Test
    void readersThatPushOutEachOthersFilesAllGetTheirs() throws Exception {
        Callable<Long> reader = () -> List.of(a, b, c, a, c, b, a, b, c).stream()
                .mapToLong(this::fetchedFor)
                .sum();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (var fetched : threads.invokeAll(Collections.nCopies(8, reader))) {
                assertThat(fetched.get()).isLessThanOrEqualTo(900);
            }
        } finally {
            threads.shutdown();
        }
        assertThat(kept()).hasSizeLessThanOrEqualTo(2);
    }

    /** Acts as one reader, checks what it got, and returns the bytes that it had to fetch. */
    private long fetchedFor(DataFile... files) {
        long[] progress = {0, 0};
        try (Replica replica = open()) {
            replica.fetch(List.of(files), (bytes, total) -> {
                progress[0] = bytes;
                progress[1] = total;
            });
            for (DataFile file : files) {
                assertThat(file.findDamage(replica.dataset().storage())).isEmpty();
            }
        }
        assertThat(progress[0]).isEqualTo(progress[1]);
        return progress[0];
    }

    private Replica open() {
        return new FileCache(cache, 200).open(new LocalStorage(remote), MANIFEST);
    }

    private List<File> kept() {
        return Arrays.asList(cache.resolve("files").toFile().listFiles());
    }

    private DataFile write(String path, String letter) throws IOException {
        byte[] content = letter.repeat(100).getBytes(UTF_8);
        Files.createDirectories(remote.resolve(path).getParent());
        Files.write(remote.resolve(path), content);
        var checksum = new CRC32C();
        checksum.update(content);
        return new DataFile(path, 1, 1, content.length, DataFile.toHex(checksum), 1, 1);
    }
}
