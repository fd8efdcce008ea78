package io.jarquet.extract.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.ingest.internal.walk.InputFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counts the work of a whole worker, from a jar's bytes to Parquet's. {@code -Dgrowth.seed} picks other inputs. */
class GrowthPropertyTest {
    private static final long SEED = Long.getLong("growth.seed", 20_260_101);
    private static final int GROWTH = 10;

    /** Arrays double, and a full buffer is written. Work that is the product of two parts is off by ten. */
    private static final double SLACK = 2.5;

    /** Gives the least buffers, so that rows have to leave them on the way. */
    private static final long HEAP_BYTES = 1;

    @TempDir
    Path folder;

    private record Cost(long inputBytes, Map<String, Long> work) {}

    @ParameterizedTest(name = "{0}")
    @MethodSource("io.jarquet.extract.internal.scan.Shape#all")
    void noWorkGrowsFasterThanItsInput(Shape shape) throws IOException {
        var random = new Random(SEED + shape.name().hashCode());
        int length = random.nextInt(4500, 6000);
        int count = random.nextInt(400, 600);
        // The first scan pays for loading classes, which would hide the growth.
        scan(shape, random, length, count);
        Cost small = scan(shape, random, length, count);

        assertInProportion("a longer text", small, scan(shape, random, GROWTH * length, count));
        assertInProportion("more items", small, scan(shape, random, length, GROWTH * count));
        assertInProportion("both", small, scan(shape, random, GROWTH * length, GROWTH * count));
    }

    /** A part that was a small share of the input may grow tenfold with the whole barely growing, but no more. */
    private static void assertInProportion(String change, Cost small, Cost large) {
        assertThat(large.inputBytes()).isGreaterThan(small.inputBytes());
        small.work()
                .forEach((kind, before) -> assertThat(large.work().get(kind))
                        .as("%s with %s, from %d (seed %d)", kind, change, before, SEED)
                        .isLessThanOrEqualTo((long) (SLACK * GROWTH * before)));
    }

    private Cost scan(Shape shape, Random random, int length, int count) throws IOException {
        var text = new StringBuilder();
        random.ints(length, 'a', 'z' + 1).forEach(text::appendCodePoint);
        Path jar = Files.write(
                folder.resolve("a-1.jar"),
                shape.maker().make(text.toString(), count).toBytes());
        var read = new AtomicLong();
        var file = new InputFile(
                "/in",
                "a-1.jar",
                "jar",
                Files.size(jar),
                null,
                0,
                new InputFile.Zip(() -> counting(Files.newByteChannel(jar), read), null));
        var storage = new MemoryStorage();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (var worker = new SoloWorker(
                storage,
                new DatasetOptions(List.of(), Map.of()),
                new SeenClasses(new Snapshot(storage, Map.of())),
                new AtomicLong()::incrementAndGet,
                HEAP_BYTES,
                () -> {})) {
            long start = threads.getCurrentThreadAllocatedBytes();
            worker.scan(file);
            List<DataFile> written = worker.finish();
            long allocated = threads.getCurrentThreadAllocatedBytes() - start;
            return new Cost(
                    file.size(),
                    Map.of(
                            "bytes read", read.get(),
                            "bytes hashed", worker.hashedBytes(),
                            "bytes allocated", allocated,
                            "bytes written",
                                    written.stream().mapToLong(DataFile::bytes).sum(),
                            "rows", written.stream().mapToLong(DataFile::rows).sum()));
        }
    }

    private static SeekableByteChannel counting(SeekableByteChannel channel, AtomicLong read) {
        Class<?>[] types = {SeekableByteChannel.class};
        return (SeekableByteChannel) Proxy.newProxyInstance(
                GrowthPropertyTest.class.getClassLoader(), types, (proxy, method, arguments) -> {
                    Object result = method.invoke(channel, arguments);
                    if (method.getName().equals("read")) {
                        read.addAndGet((Integer) result);
                    }
                    return result;
                });
    }
}
