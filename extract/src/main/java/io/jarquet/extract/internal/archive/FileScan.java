package io.jarquet.extract.internal.archive;

import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.extract.internal.metadata.BuildTime;
import io.jarquet.extract.internal.metadata.Location;
import io.jarquet.extract.internal.metadata.ServiceFile;
import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.source.FileNames;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.Archive;
import io.jarquet.ingest.internal.zip.ArchiveReader;
import io.jarquet.ingest.internal.zip.Directory;
import io.jarquet.ingest.internal.zip.ReadFault;
import io.jarquet.ingest.internal.zip.StoredClass;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.function.LongSupplier;

/** The scan of one file, and of the archives in it. */
final class FileScan {
    /** Each nested archive's path repeats its parent's, so one long name could be stored a million times. */
    private static final int MAX_NESTED_PATH = 4096;

    private final InputFile file;
    private final ArchiveReader reader;
    private final Tables rows;
    private final ClassSink classes;
    private final RecentEntries recent;
    private final LongSupplier archiveIds;
    private final Runnable betweenRows;
    private final ErrorLog errors;
    private final EntryRows entryRows;
    private final MetadataRows metadataRows;
    private long archives;
    private long classEntries;
    private int looseClasses;

    FileScan(
            InputFile file,
            ArchiveReader reader,
            Tables rows,
            ClassSink classes,
            RecentEntries recent,
            LongSupplier archiveIds,
            Runnable betweenRows) {
        this.file = file;
        this.reader = reader;
        this.rows = rows;
        this.classes = classes;
        this.recent = recent;
        this.archiveIds = archiveIds;
        this.betweenRows = betweenRows;
        this.errors = new ErrorLog(rows.archive.errors);
        this.entryRows = new EntryRows(rows.archive.entries);
        this.metadataRows = new MetadataRows(rows, betweenRows);
    }

    FileSummary run() {
        var row = new ArchiveRow(archiveIds.getAsLong(), file);
        rows.beginArchive(row.id);
        if (file.content() instanceof InputFile.Zip zip) {
            readFile(zip, row);
        } else if (file.content() instanceof InputFile.LooseClasses loose) {
            if (!loose.forEach(this::readLooseClass)) {
                errors.add(new Fault(ErrorKind.UNREADABLE_FILE, "its class files changed during the scan; scan again"));
            }
            row.multiRelease = false;
        } else if (file.content() instanceof InputFile.Unreadable unreadable) {
            errors.add(new Fault(ErrorKind.UNREADABLE_FILE, unreadable.reason()));
        }
        row.changeStamp = errors.needsRetry() ? null : file.changeStamp();
        finish(row);
        return new FileSummary(archives, classEntries, errors.counts());
    }

    private void readFile(InputFile.Zip zip, ArchiveRow row) {
        var metadata = newMetadataScan(Location.of(file.root(), file.path()));
        if (zip.pom() != null) {
            metadata.readSidecar(zip.pom(), reader);
        }
        try (Archive archive = reader.open(zip.source())) {
            readArchive(archive, row, metadata);
        } catch (ReadFault e) {
            errors.add(ErrorLog.faultOf(e));
            row.coordinates = metadata.identify(null);
        }
    }

    /** Throws only if the archive as a whole cannot be read, and then before it has written any row. */
    private void readArchive(Archive archive, ArchiveRow row, MetadataScan metadata) throws ReadFault {
        row.size = archive.size();
        row.digests = archive.digests();
        Archive.Entries entries = archive.entries();
        BitSet nested = readEntries(entries, row, metadata);
        long mark = reader.headroom().mark();
        row.multiRelease = metadata.readManifest(entries);
        endEntry(mark);
        row.coordinates = metadata.identify(entries);
        // Nested archives come last, so that each archive's entries are adjacent and their ids ascend.
        for (int place = nested.nextSetBit(0); place >= 0; place = nested.nextSetBit(place + 1)) {
            readNested(entries, place, row);
        }
    }

    /** Writes the archive's own entries, and returns the places of those that are archives. */
    private BitSet readEntries(Archive.Entries entries, ArchiveRow row, MetadataScan metadata) {
        Directory directory = entries.directory();
        var buildTime = new BuildTime(ArchiveRow.inUtc(file.modifiedAt()));
        var nested = new BitSet();
        var renamed = new RenamedClasses(entries);
        long mark = reader.headroom().mark();
        for (int place = 0; place < directory.count(); place++) {
            int index = entries.indexAt(place);
            if (directory.isFolder(index)) {
                continue;
            }
            String name = directory.name(index);
            long classId = EntryRows.NO_CLASS;
            if (ArchiveNames.isClass(name) || isRenamedClass(renamed, place, index, name)) {
                classId = readClass(entries, place, name);
            } else if (ArchiveNames.isArchive(name) && ServiceFile.serviceOf(name) == null) {
                nested.set(place);
            } else {
                metadata.offer(entries, place, name);
            }
            LocalDateTime time = directory.time(index);
            buildTime.add(time);
            entryRows.add(directory, index, name, time, classId);
            endEntry(mark);
        }
        row.builtAt = buildTime.result();
        return nested;
    }

    private boolean isRenamedClass(RenamedClasses renamed, int place, int index, String name) {
        try {
            return renamed.includes(place, name);
        } catch (ReadFault e) {
            errors.add(ErrorLog.faultOf(e), index, name);
            return false;
        }
    }

    private long readClass(Archive.Entries entries, int place, String name) {
        int index = entries.indexAt(place);
        try {
            StoredClass entry = entries.locateClass(place);
            byte[] hash = entry.hash(recent.hash);
            long known = hash == null ? DigestMap.ABSENT : recent.classOf(hash);
            if (known != DigestMap.ABSENT) {
                classEntries++;
                return known;
            }
            ClassOutcome outcome = classes.accept(entry.read(), entry.size());
            if (hash != null
                    && outcome instanceof ClassOutcome.Stored stored
                    && stored.faults().isEmpty()) {
                recent.add(hash, stored.classId());
            }
            return log(outcome, index, name);
        } catch (ReadFault e) {
            errors.add(ErrorLog.faultOf(e), index, name);
            return EntryRows.NO_CLASS;
        }
    }

    /** A fault in unpacking the entry is the parent's; a fault in what comes out is the nested archive's own. */
    private void readNested(Archive.Entries entries, int place, ArchiveRow parent) {
        Directory directory = entries.directory();
        int index = entries.indexAt(place);
        String name = directory.name(index);
        String path = FileNames.text(directory.rawName(index));
        if (parent.pathLengthOf(path) > MAX_NESTED_PATH) {
            String message = "the archive's path would be longer than the limit of " + MAX_NESTED_PATH + " characters";
            errors.add(new Fault(ErrorKind.LIMIT_EXCEEDED, message), index, name);
            betweenRows.run();
            return;
        }
        var row = new ArchiveRow(archiveIds.getAsLong(), parent, path, directory.size(index), directory.time(index));
        var metadata = newMetadataScan(Location.of("", path));
        long mark = reader.headroom().mark();
        try (Archive archive = entries.openNested(place)) {
            rows.beginArchive(row.id);
            try {
                readArchive(archive, row, metadata);
            } catch (ReadFault e) {
                errors.add(ErrorLog.faultOf(e));
                row.coordinates = metadata.identify(null);
            }
        } catch (ReadFault e) {
            errors.add(ErrorLog.faultOf(e), index, name);
            rows.beginArchive(row.id);
        }
        finish(row);
        rows.beginArchive(parent.id);
        endEntry(mark);
    }

    private void readLooseClass(InputFile.LooseClass loose) {
        int index = looseClasses++;
        long mark = reader.headroom().mark();
        long classId = EntryRows.NO_CLASS;
        try {
            boolean wasNamed = loose.path().equals(file.path());
            if (wasNamed
                    || ArchiveNames.isClass(loose.path())
                    || RenamedClasses.startsLikeClass(reader.head(loose.source(), RenamedClasses.HEAD_BYTES))) {
                byte[] bytes = reader.readClass(loose.source());
                classId = log(classes.accept(bytes, bytes.length), index, loose.path());
            }
        } catch (ReadFault e) {
            errors.add(ErrorLog.faultOf(e), index, loose.path());
        }
        entryRows.add(loose, index, classId);
        endEntry(mark);
    }

    /** Lets an entry's rows leave the buffer, and only then gives back the memory that it was allowed. */
    private void endEntry(long mark) {
        betweenRows.run();
        reader.headroom().giveBack(mark);
    }

    private MetadataScan newMetadataScan(Location location) {
        return new MetadataScan(metadataRows, errors, reader.headroom(), location);
    }

    /** Writes the errors of an outcome, and returns its class. */
    private long log(ClassOutcome outcome, int index, String name) {
        if (outcome instanceof ClassOutcome.Stored stored) {
            errors.addAll(stored.faults(), index, name);
            classEntries++;
            return stored.classId();
        }
        errors.add(((ClassOutcome.Refused) outcome).fault(), index, name);
        return EntryRows.NO_CLASS;
    }

    private void finish(ArchiveRow row) {
        row.write(rows.archive.archives);
        archives++;
    }
}
