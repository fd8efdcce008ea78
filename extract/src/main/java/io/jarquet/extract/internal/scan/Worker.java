package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.extract.internal.archive.ClassOutcome;
import io.jarquet.extract.internal.archive.ClassOutcome.Stored;
import io.jarquet.extract.internal.archive.FileScanner;
import io.jarquet.extract.internal.archive.RecentEntries;
import io.jarquet.extract.internal.archive.Sha256;
import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.security.MessageDigest;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads files on one thread. Each class is hashed, and checked, claimed and emitted only if it is new. */
final class Worker implements AutoCloseable {
    private static final int ROWS_BETWEEN_MEASUREMENTS = 256;

    /** What the workers of a scan have in common. */
    record Shared(
            DatasetOptions options,
            Supplier<NewFiles> newFiles,
            ClassRegistry seen,
            RecentEntries recent,
            Runnable throwIfCancelled,
            LongAdder inflatedClasses,
            Headroom.Heap heap,
            long bufferBytes) {}

    private final Shared shared;
    private final Lane lane;
    private final Headroom headroom;
    private ClassParser parser;
    private final FileScanner scanner;
    private final MessageDigest sha256 = Sha256.newDigest();

    /** The rows about the file in hand. They join the lane only when it is finished, so a commit holds whole files. */
    private final Tables fileRows = new Tables();

    /** Where those rows go when there are too many to hold. */
    private NewFiles spill;

    private int unmeasuredRows;

    private final Tables droppedRows = new Tables();
    private @Nullable ClassParser faultFinder;

    Worker(Shared shared, Lane lane, LongSupplier archiveIds) {
        this.shared = shared;
        this.lane = lane;
        droppedRows.onOverflow(Table::clear);
        DatasetOptions options = shared.options();
        headroom = shared.heap().newAccount();
        parser = newParser(lane.classRows, options);
        scanner = new FileScanner(
                fileRows,
                this::store,
                shared.recent(),
                archiveIds,
                Limit.onArchives(options),
                this::betweenRows,
                headroom,
                shared.throwIfCancelled());
        spill = shared.newFiles().get();
    }

    void scan(Work work) {
        shared.seen().load();
        scanner.scan(work.file());
        shared.throwIfCancelled().run();
        lane.addFile(work, fileRows, spill.finish());
        fileRows.clear();
        spill = shared.newFiles().get();
    }

    long hashedBytes() {
        return fileRows.pool().hashedBytes() + lane.hashedBytes();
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
        Stored known = shared.seen().find(digest);
        if (known != null && !shared.seen().hasFaults(known.classId())) {
            return known;
        }
        if (length < ClassParser.HUGE_CLASS_BYTES) {
            return parse(bytes, length, digest);
        }
        // A huge class gets an empty buffer, and leaves one.
        lane.flush();
        ClassOutcome outcome = parse(bytes, length, digest);
        lane.flush();
        // The old ones hold the class, and arrays of its size.
        parser = newParser(lane.classRows, shared.options());
        faultFinder = null;
        return outcome;
    }

    private ClassOutcome parse(byte[] bytes, int length, byte[] digest) {
        try {
            parser.check(bytes, length);
            headroom.expect(parser.mostHeapBytes());
            Stored stored =
                    lane.addClass(length, id -> shared.seen().claim(digest, id, given -> parser.emit(given, digest)));
            boolean faultsAreKnown =
                    !stored.faults().isEmpty() || !shared.seen().hasFaults(stored.classId());
            return faultsAreKnown ? stored : new Stored(stored.classId(), findFaults(bytes, length, digest));
        } catch (MalformedClassException e) {
            return new ClassOutcome.Refused(e.fault());
        }
    }

    /** Parses a class that is stored already, and drops its rows. */
    private List<Fault> findFaults(byte[] bytes, int length, byte[] digest) throws MalformedClassException {
        if (faultFinder == null) {
            faultFinder = newParser(droppedRows, shared.options());
        }
        faultFinder.check(bytes, length);
        List<Fault> faults = faultFinder.emit(0, digest);
        droppedRows.clear();
        droppedRows.release();
        return faults;
    }

    private static ClassParser newParser(Tables rows, DatasetOptions options) {
        return new ClassParser(rows, Set.copyOf(options.skippedTables()), (int) Limit.ANNOTATION_DEPTH.in(options));
    }

    private void betweenRows() {
        shared.throwIfCancelled().run();
        long full = shared.bufferBytes() / 4;
        if (++unmeasuredRows == ROWS_BETWEEN_MEASUREMENTS || fileRows.pool().usedBytes() >= full) {
            unmeasuredRows = 0;
            if (fileRows.usedBytes() >= full) {
                try (RowGroupEncoder encoder = new RowGroupEncoder()) {
                    spill.write(fileRows, encoder);
                }
                fileRows.release();
            }
        }
    }
}
