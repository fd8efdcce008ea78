package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.catalog.internal.indexing.Indexer;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.ProgressDisplay;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.schema.JarquetException;
import java.time.Duration;

/** Updates an index with progress, and prints a line on how that went. */
record Indexing(Terminal terminal, MemoryOptions memory) {
    void run(Address dataset) {
        long started = System.nanoTime();
        int made;
        try (var progress = new ProgressDisplay(terminal.err(), terminal.isErrInteractive(), System::nanoTime)) {
            made = Indexer.update(
                    dataset,
                    memory.memoryLimit,
                    memory.spillFolder,
                    (model, done, total) -> progress.show(elapsed -> IndexText.progress(model, done, total)));
        }
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        print(IndexText.updated(
                IndexStatus.of(ManifestFile.read(dataset.storage()), dataset.index()), dataset, made, time));
    }

    /** The tables are committed by then, so the command that wrote them succeeds whatever becomes of the index. */
    void runAfterWriting(Address dataset) {
        try {
            run(dataset);
        } catch (JarquetException e) {
            print(IndexText.failed(String.valueOf(e.getMessage()), dataset));
        }
    }

    private void print(String text) {
        terminal.out().print(text);
        terminal.out().flush();
    }
}
