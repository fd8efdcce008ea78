package io.jarquet.extract.internal.scan;

import static io.jarquet.extract.Inputs.FAULTY;
import static io.jarquet.extract.Inputs.writeJar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.dataset.internal.upkeep.Verification;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.internal.scan.MemoryStorage.Failure;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Fails each change that a command makes to the disk, one run for each. */
class CommitFailureTest {
    @TempDir
    Path in;

    @BeforeEach
    void writeJars() throws IOException {
        writeJar(in.resolve("a.jar"), 1, 2, FAULTY);
        writeJar(in.resolve("b.jar"), 2, 3);
        writeJar(in.resolve("c.jar"), 4);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aFirstScanCanFailAtAnyStep(Failure failure) {
        failEachStep(new MemoryStorage(), failure, this::scan);
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void aRescanCanFailAtAnyStep(Failure failure) throws IOException {
        failEachStep(scannedAndSinceChanged(), failure, this::scan);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aCompactionCanFailAtAnyStep(Failure failure) throws IOException {
        MemoryStorage storage = scannedAndSinceChanged();
        scan(storage);

        failEachStep(storage, failure, Compaction::run);
    }

    @Test
    void aFirstScanIntoAnObjectStoreCanBeKilledAtAnyStep() {
        failEachStep(new MemoryStorage().objectStore(true), Failure.KILLED, this::scan);
    }

    @ParameterizedTest(name = "object store: {0}, its successor commits: {1}")
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aWriterThatStallsInItsCommitCannotUndoItsSuccessorsWork(boolean objectStore, boolean commits)
            throws IOException {
        MemoryStorage storage = scannedAndSinceChanged().objectStore(objectStore);
        List<Manifest> left = new ArrayList<>();
        storage.stallNextCommit(() -> {
            if (commits) {
                scan(storage);
            } else {
                DatasetWriter.open(storage, ManifestFile.read(storage).options())
                        .close();
            }
            left.add(ManifestFile.read(storage));
        });

        assertThatThrownBy(() -> scan(storage)).hasMessageContaining("cannot write the dataset");

        Verification found = Verification.run(storage);
        assertThat(left).containsExactly(found.manifest());
        assertThat(found.damage()).isEmpty();
        assertThat(storage.paths()).containsExactlyInAnyOrderElementsOf(livePaths(storage));
    }

    private MemoryStorage scannedAndSinceChanged() throws IOException {
        MemoryStorage storage = new MemoryStorage();
        scan(storage);
        writeJar(in.resolve("b.jar"), 5, FAULTY);
        Files.delete(in.resolve("c.jar"));
        writeJar(in.resolve("d.jar"), 1, 6);
        return storage;
    }

    private void failEachStep(MemoryStorage start, Failure failure, Consumer<MemoryStorage> command) {
        MemoryStorage uninterrupted = start.restarted();
        command.accept(uninterrupted);
        Map<String, List<String>> before = rows(start);
        Map<String, List<String>> after = rows(uninterrupted);
        assertThat(after).containsKey("instructions");
        List<String> steps = uninterrupted.changes();
        assertThat(steps).contains("move dataset.json", "move views.sql");

        for (int step = 0; step < steps.size(); step++) {
            String description = failure + " at step " + step + ", " + steps.get(step);
            MemoryStorage failing = start.restarted().failing(failure, step);
            assertThatThrownBy(() -> command.accept(failing), description)
                    .isInstanceOf(JarquetException.class)
                    .hasMessageContaining("No space left on device");

            MemoryStorage restarted = failing.restarted();
            assertThat(rows(restarted)).as(description).isIn(before, after);
            command.accept(restarted);
            assertThat(rows(restarted)).as(description).isEqualTo(after);
            assertThat(restarted.paths()).as(description).containsExactlyInAnyOrderElementsOf(livePaths(restarted));
        }
    }

    /** Most detail tables are skipped: each would only add more steps of the same kind. */
    private void scan(MemoryStorage storage) {
        ScanSettings settings = new ScanSettings(List.of(in));
        settings.threads(1);
        settings.prune(true);
        settings.skip(ScanSettings.skippableTables().stream()
                .filter(table -> !table.equals("instructions"))
                .toList());
        new ScanJob(settings, storage).run(progress -> {});
    }

    /** Returns the tables that have rows, which are none before the first commit. */
    private static Map<String, List<String>> rows(MemoryStorage storage) {
        if (!storage.paths().contains(Manifest.FILE_NAME)) {
            return Map.of();
        }
        Map<String, List<String>> rows = DatasetRows.of(storage);
        rows.values().removeIf(List::isEmpty);
        return rows;
    }

    private static List<String> livePaths(MemoryStorage storage) {
        List<String> paths = new ArrayList<>(List.of(".lock", "dataset.json", "views.sql"));
        ManifestFile.read(storage).tables().values().forEach(files -> files.forEach(file -> paths.add(file.path())));
        return paths;
    }
}
