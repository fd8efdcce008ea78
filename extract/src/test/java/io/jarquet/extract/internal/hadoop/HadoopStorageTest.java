package io.jarquet.extract.internal.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.storage.Storage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Abortable;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.util.Progressable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadoopStorageTest {
    private static final Configuration CONFIGURATION = new Configuration(false);
    private static final Duration SHORT = Duration.ofSeconds(1);
    private static final Duration LONG = Duration.ofSeconds(4);

    @TempDir
    java.nio.file.Path folder;

    @ParameterizedTest(name = "atomic writes: {0}")
    @ValueSource(booleans = {true, false})
    void aWriterThatDiesAtAnyStepOfAReplacementLeavesTheOldFileOrTheNew(boolean atomicWrites) throws IOException {
        Storage survivor = storage(new Store(atomicWrites), LONG);
        for (int steps = 0; ; steps++) {
            write(survivor, "dataset.json", "old");
            Store dying = new Store(atomicWrites);
            dying.changesLeft.set(steps);
            try {
                storage(dying, LONG).replace("dataset.json", "new".getBytes(UTF_8));
                assertThat(steps).isGreaterThan(atomicWrites ? 0 : 1);
                break;
            } catch (IOException died) {
                assertThat(survivor.list("")).contains("dataset.json").isSubsetOf(".staging", "dataset.json");
                String seen = read(survivor, "dataset.json");
                assertThat(seen).isIn("old", "new");
                if (atomicWrites) {
                    assertThat(folder.resolve("dataset.json")).hasContent(seen);
                }
                storage(new Store(atomicWrites), LONG).tryLock().orElseThrow().close();
                assertThat(folder.resolve("dataset.json")).hasContent(seen);
            }
        }
        assertThat(folder.resolve("dataset.json")).hasContent("new");
        assertThat(folder.toFile().list()).isSubsetOf(".staging", "dataset.json");
    }

    @Test
    void aLiveWriterKeepsTheLockBeyondOneLease() throws Exception {
        try (Closeable unused = storage(new Store(true), SHORT).tryLock().orElseThrow()) {
            Thread.sleep(SHORT.toMillis() * 3 / 2);
            assertThat(storage(new Store(true), SHORT).tryLock()).isEmpty();
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theLockOfAWriterThatIsCutOffLapsesAndItThenChangesNothing() throws IOException {
        Store cutOff = new Store(true);
        Storage first = storage(cutOff, SHORT);
        Storage second = storage(new Store(true), SHORT);
        long started = System.nanoTime();
        try (Closeable unused = first.tryLock().orElseThrow()) {
            write(first, "dataset.json", "first");
            cutOff.changesLeft.set(0);

            try (Closeable alsoUnused = second.tryLock().orElseThrow()) {
                assertThat(Duration.ofNanos(System.nanoTime() - started)).isGreaterThan(SHORT.dividedBy(2));
                second.replace("dataset.json", "second".getBytes(UTF_8));
                cutOff.changesLeft.set(Integer.MAX_VALUE);

                assertThatThrownBy(() -> first.replace("dataset.json", new byte[1]))
                        .hasMessageContaining("lock lapsed");
                assertThatThrownBy(() -> first.delete("next")).hasMessageContaining("lock lapsed");
                assertThatThrownBy(() -> first.create("next")).hasMessageContaining("lock lapsed");
            }
        }
        assertThat(folder.resolve("dataset.json")).hasContent("second");
    }

    @Test
    void writersThatStartTogetherNeverHoldTheLockTogether() throws Exception {
        int writers = 4;
        var start = new CyclicBarrier(writers);
        var holders = new AtomicInteger();
        Callable<Integer> writer = () -> {
            Storage storage = storage(new Store(true), LONG);
            start.await();
            Optional<Closeable> lock = storage.tryLock();
            if (lock.isEmpty()) {
                return 0;
            }
            try (Closeable unused = lock.get()) {
                int together = holders.incrementAndGet();
                Thread.sleep(50);
                holders.decrementAndGet();
                return together;
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(writers);
        try {
            for (int round = 0; round < 3; round++) {
                assertThat(threads.invokeAll(Collections.nCopies(writers, writer)))
                        .extracting(together -> together.get())
                        .contains(1)
                        .isSubsetOf(0, 1);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void noChecksumFileIsLeft() throws IOException {
        var checksummed = new LocalFileSystem();
        checksummed.initialize(URI.create("file:///"), CONFIGURATION);

        write(storage(checksummed, LONG), "dataset.json", "{}");

        assertThat(folder.toFile().list()).containsExactly("dataset.json");
    }

    @Test
    void aFileIsNotTakenForAFolder() throws IOException {
        Storage storage = storage(new Store(true), LONG);
        write(storage, "classes", "");

        assertThatThrownBy(() -> storage.list("classes")).isInstanceOf(NotDirectoryException.class);
        assertThat(storage.list("fields")).isEmpty();
    }

    private Storage storage(FileSystem fileSystem, Duration lease) throws IOException {
        return new HadoopStorage(fileSystem, new Path(folder.toUri()), "dataset", lease);
    }

    private static void write(Storage storage, String path, String text) throws IOException {
        try (OutputStream out = storage.create(path)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    private static String read(Storage storage, String path) throws IOException {
        try (InputStream in = Channels.newInputStream(storage.open(path))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** One client's view of a store whose rename replaces nothing, and where a file appears when it is closed. */
    private static final class Store extends RawLocalFileSystem {
        final AtomicInteger changesLeft = new AtomicInteger(Integer.MAX_VALUE);
        private final boolean promisesAtomicWrites;

        Store(boolean promisesAtomicWrites) throws IOException {
            this.promisesAtomicWrites = promisesAtomicWrites;
            initialize(URI.create("file:///"), CONFIGURATION);
        }

        @Override
        public boolean hasPathCapability(Path path, String capability) {
            return promisesAtomicWrites && capability.equals(CommonPathCapabilities.ABORTABLE_STREAM);
        }

        @Override
        public FSDataOutputStream create(
                Path path, boolean overwrite, int buffer, short replication, long block, Progressable progress) {
            class Upload extends ByteArrayOutputStream implements Abortable, StreamCapabilities {
                private boolean aborted;

                @Override
                public void close() throws IOException {
                    if (!aborted) {
                        change();
                        Files.createDirectories(pathToFile(path).toPath().getParent());
                        Files.write(pathToFile(path).toPath(), toByteArray());
                    }
                }

                @Override
                public AbortableResult abort() {
                    aborted = true;
                    return null;
                }

                @Override
                public boolean hasCapability(String capability) {
                    return promisesAtomicWrites && capability.equals(ABORTABLE_STREAM);
                }
            }
            return new FSDataOutputStream(new Upload(), null);
        }

        @Override
        public boolean rename(Path source, Path target) throws IOException {
            change();
            return !exists(target) && super.rename(source, target);
        }

        @Override
        public boolean delete(Path path, boolean recursive) throws IOException {
            change();
            return super.delete(path, recursive);
        }

        private void change() throws IOException {
            if (changesLeft.getAndDecrement() <= 0) {
                throw new IOException("no connection");
            }
        }
    }
}
