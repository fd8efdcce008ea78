package io.jarquet.extract.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.parquet.ParquetReader;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.Inputs;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where rows end up, which decides what a query for one class can skip and what compresses together. */
class LayoutTest {
    private static final int JARS = 60;
    private static final int CLASSES_PER_JAR = 500;

    @Test
    void aClassIsInTheRangeOfOneRowGroupAfterScansAndAfterCompact(@TempDir Path in, @TempDir Path out)
            throws IOException {
        for (int jar = 0; jar < JARS; jar++) {
            int first = jar * CLASSES_PER_JAR;
            int[] classes = IntStream.range(first, first + CLASSES_PER_JAR).toArray();
            Inputs.writeJar(in.resolve(jar + ".jar"), classes);
            if (jar >= JARS - 2) {
                var settings = new ScanSettings(List.of(in));
                settings.threads(2);
                new ScanJob(settings, new LocalStorage(out)).run(progress -> {});
            }
        }
        List<long[]> scanned = owners(out);
        assertThat(scanned).hasSizeGreaterThan(3).allMatch(ids -> ids.length <= IdBlock.SIZE);
        assertAscending(scanned);

        Compaction.run(new LocalStorage(out));

        assertThat(owners(out)).hasSizeLessThan(scanned.size());
        assertAscending(owners(out));
    }

    @Test
    void aWorkerKeepsToNeighboursAndThenHelpsAnotherFromTheFarEnd() {
        var stretches = new Stretches();
        for (String name : List.of("a1", "a2", "a3", "a4", "b1")) {
            stretches.add(file(name, Stretches.FULL_BYTES / 4));
        }

        assertThat(IntStream.of(1, 2, 1, 2, 1).mapToObj(stretches::take))
                .extracting(work -> work.file().path())
                .containsExactly("a1", "b1", "a2", "a4", "a3");
        assertThat(stretches.size()).isZero();
    }

    @Test
    void aHugeFileIsNotLeftForLast() {
        var stretches = new Stretches();
        stretches.add(file("usual", Stretches.FULL_BYTES));
        stretches.add(file("huge", 10 * Stretches.FULL_BYTES));

        assertThat(stretches.take(1).file().path()).isEqualTo("huge");
    }

    private static Work file(String name, long size) {
        var file = new InputFile("/", name, "jar", size, null, 0, new InputFile.Unreadable("never read"));
        return new Work(file, WorkQueue.REPLACES_NOTHING);
    }

    private static void assertAscending(List<long[]> rowGroups) {
        long[] all = rowGroups.stream().flatMapToLong(Arrays::stream).toArray();
        assertThat(all).hasSize(JARS * CLASSES_PER_JAR).isSorted();
    }

    /** Returns the classes of each row group of {@code instructions}, in the order of their first. */
    private static List<long[]> owners(Path dataset) throws IOException {
        List<long[]> rowGroups = new ArrayList<>();
        Table table = new Tables().code.instructions;
        for (DataFile file :
                ManifestFile.read(new LocalStorage(dataset)).tables().get(table.name())) {
            try (var channel = Files.newByteChannel(dataset.resolve(file.path()))) {
                var reader = new ParquetReader(channel, table);
                for (int rowGroup = 0; rowGroup < reader.rowGroupCount(); rowGroup++) {
                    reader.read(rowGroup, List.of(), id -> true);
                    rowGroups.add(IntStream.range(0, table.owner().runCount())
                            .mapToLong(table.owner()::id)
                            .toArray());
                    table.clear();
                }
            }
        }
        rowGroups.sort(Comparator.comparingLong(ids -> ids[0]));
        return rowGroups;
    }
}
