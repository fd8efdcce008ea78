package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.extract.internal.archive.ClassOutcome;
import io.jarquet.extract.internal.archive.FileScanner;
import io.jarquet.extract.internal.archive.RecentEntries;
import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.schema.internal.tables.Tables;
import java.security.MessageDigest;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Reads files on one thread. Each class is hashed, and checked, claimed and emitted only if it is new. */
final class Worker implements AutoCloseable {
    private static final int ROWS_BETWEEN_MEASUREMENTS = 256;

    /** A class this large takes several times its size to write, so one worker at a time does, in an empty buffer. */
    private static final int HUGE_CLASS_BYTES = 8 << 20;

    /** What the workers of a scan have in common. */
    record Shared(
            DatasetOptions options,
            Supplier<NewFiles> newFiles,
            ClassRegistry seen,
            RecentEntries recent,
            Runnable throwIfCancelled,
            LongAdder inflatedClasses,
            Lock hugeClass,
            long bufferBytes) {}

    private final Shared shared;
    private final Lane lane;
    private ClassParser parser;
    private final FileScanner scanner;
    private final MessageDigest sha256 = Sha256.newDigest();

    /** The rows about the file in hand. They join the lane only when it is finished, so a commit holds whole files. */
    private final Tables fileRows = new Tables();

    /** Where those rows go when there are too many to hold. */
    private NewFiles spill;

    private int unmeasuredRows;

    Worker(Shared shared, Lane lane, LongSupplier archiveIds) {
        this.shared = shared;
        this.lane = lane;
        DatasetOptions options = shared.options();
        parser = newParser(lane, options);
        scanner = new FileScanner(
                fileRows, this::store, shared.recent(), archiveIds, Limit.onArchives(options), this::betweenRows);
        spill = shared.newFiles().get();
    }

    void scan(Work work) {
        shared.seen().load();
        scanner.scan(work.file());
        lane.addFile(work, fileRows, spill.finish());
        fileRows.clear();
        spill = shared.newFiles().get();
    }

    void flush() {
        lane.flush();
    }

    @Override
    public void close() {
        spill.close();
        scanner.close();
    }

    private ClassOutcome store(byte[] bytes, int length) {
        shared.inflatedClasses().increment();
        sha256.update(bytes, 0, length);
        byte[] digest = sha256.digest();
        ClassOutcome known = shared.seen().find(digest);
        if (known != null) {
            return known;
        }
        if (length < HUGE_CLASS_BYTES) {
            return parse(bytes, length, digest);
        }
        shared.hugeClass().lock();
        try {
            lane.flush();
            ClassOutcome outcome = parse(bytes, length, digest);
            lane.flush();
            // The old one holds the class, and arrays of its size.
            parser = newParser(lane, shared.options());
            return outcome;
        } finally {
            shared.hugeClass().unlock();
        }
    }

    private ClassOutcome parse(byte[] bytes, int length, byte[] digest) {
        try {
            parser.check(bytes, length);
        } catch (MalformedClassException e) {
            return new ClassOutcome.Refused(e.fault());
        }
        return lane.addClass(length, id -> shared.seen().claim(digest, id, given -> parser.emit(given, digest)));
    }

    private static ClassParser newParser(Lane lane, DatasetOptions options) {
        return new ClassParser(
                lane.classRows, Set.copyOf(options.skippedTables()), (int) Limit.ANNOTATION_DEPTH.in(options));
    }

    private void betweenRows() {
        shared.throwIfCancelled().run();
        if (++unmeasuredRows == ROWS_BETWEEN_MEASUREMENTS) {
            unmeasuredRows = 0;
            if (fileRows.usedBytes() >= shared.bufferBytes() / 4) {
                try (RowGroupEncoder encoder = new RowGroupEncoder()) {
                    spill.write(fileRows, encoder);
                }
            }
        }
    }
}
