package io.jarquet.dataset.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.storage.LocalStorage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file is one page, and the cache has room for two. {@code RemoteDatasetTest} has files that come in parts. */
class FileCacheTest {
    private static final int PAGE = 4096;

    @TempDir
    Path remote;

    @TempDir
    Path cache;

    private CheckedFile a;
    private CheckedFile b;
    private CheckedFile c;

    @BeforeEach
    void writeThreeFiles() throws IOException {
        a = write("classes/1.parquet", "a");
        b = write("classes/2.parquet", "b");
        c = write("methods/3.parquet", "c");
    }

    @Test
    void aSecondReaderFetchesNothing() throws IOException {
        assertThat(fetchedFor(a, c)).isEqualTo(2 * PAGE);
        Files.delete(remote.resolve(a.path()));

        assertThat(fetchedFor(a, c)).isZero();
        assertThat(cache.resolve("replicas")).isEmptyDirectory();
    }

    @Test
    void theFileThatWasUsedLongestAgoGoesFirst() {
        List.of(a, b, a, c).forEach(this::fetchedFor);

        assertThat(fetchedFor(a, c)).isZero();
        assertThat(fetchedFor(b)).isEqualTo(PAGE);
        assertThat(kept()).hasSize(2);
    }

    @Test
    void aReaderKeepsAFileThatTheCacheDrops() {
        try (Replica replica = open(bytes -> {})) {
            replica.open(List.of(a));
            fetchedFor(b, c);

            assertThat(replica.folder().resolve(a.path())).hasContent("a".repeat(PAGE));
            assertThat(replica.folder().resolve(b.path())).doesNotExist();
        }
    }

    @Test
    void moreThanTheLimitIsRefusedBeforeAnythingIsFetched() {
        assertThatThrownBy(() -> fetchedFor(a, b, c)).hasMessageContaining("needs at least 12288 bytes");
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

        assertThat(fetchedFor(a)).isEqualTo(PAGE);
        assertThat(fetchedFor(write(a.path(), "x"))).isEqualTo(PAGE);
    }

    @Test
    void aFailedFetchCanBeRepeated() throws IOException {
        try (Replica replica = open(bytes -> {})) {
            write(a.path(), "x");
            assertThatThrownBy(() -> replica.open(List.of(a))).hasMessageContaining("checksum");
            write(a.path(), "a");
            replica.open(List.of(a));

            assertThat(replica.folder().resolve(a.path())).hasContent("a".repeat(PAGE));
        }
    }

    @Test
    void aFileThatHasLostItsTallyIsDropped() throws IOException {
        fetchedFor(a);
        Path uncounted = kept().get(0).toPath();
        Files.delete(Path.of(uncounted + ".tally"));

        fetchedFor(b);

        assertThat(uncounted).doesNotExist();
    }

    @Test
    void whatAKilledReaderLeftIsCleared() throws IOException {
        Path left = cache.resolve("replicas/1");
        Files.createFile(Files.createDirectories(left.resolve("classes")).resolve("1.parquet"));
        Files.createFile(left.resolve("locked"));

        open(bytes -> {}).close();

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
                assertThat(fetched.get()).isLessThanOrEqualTo(9 * PAGE);
            }
        } finally {
            threads.shutdown();
        }
    }

    /** Acts as one reader, checks what it got, and returns the bytes that it had to fetch. */
    private long fetchedFor(CheckedFile... files) {
        long[] fetched = {0};
        try (Replica replica = open(bytes -> fetched[0] = bytes)) {
            replica.open(List.of(files));
            for (CheckedFile file : files) {
                assertThat(file.findDamage(new LocalStorage(replica.folder()))).isEmpty();
            }
        }
        return fetched[0];
    }

    private Replica open(Replica.Progress progress) {
        return new FileCache(cache, 2 * PAGE).open(new LocalStorage(remote), progress);
    }

    private List<File> kept() {
        return Arrays.asList(cache.resolve("files").toFile().listFiles((folder, name) -> !name.endsWith(".tally")));
    }

    private CheckedFile write(String path, String letter) throws IOException {
        byte[] content = letter.repeat(PAGE).getBytes(UTF_8);
        Files.createDirectories(remote.resolve(path).getParent());
        Files.write(remote.resolve(path), content);
        var checksum = new CRC32C();
        checksum.update(content);
        return new CheckedFile(path, content.length, DataFile.toHex(checksum), null);
    }
}
