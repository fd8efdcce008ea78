package io.jarquet.extract.internal.archive;

import io.jarquet.extract.internal.metadata.Coordinates;
import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.Archive;
import io.jarquet.schema.internal.tables.ArchiveTables;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A row of {@code archives}, filled in as the archive is read and written last. */
final class ArchiveRow {
    /** The end of the year 9999, after which readers of Parquet differ or fail. */
    private static final long LAST_SECOND = 253_402_300_799L;

    private static final String NESTING = "!/";

    final long id;
    private final String path;
    private final @Nullable ArchiveRow parent;
    private final long topId;
    private final String root;
    private final String kind;
    private final @Nullable LocalDateTime modifiedAt;

    @Nullable
    Long size;

    Archive.@Nullable Digests digests;

    @Nullable
    LocalDateTime builtAt;

    @Nullable
    Coordinates coordinates;

    @Nullable
    Boolean multiRelease;

    @Nullable
    Long changeStamp;

    ArchiveRow(long id, InputFile file) {
        this.id = id;
        parent = null;
        topId = id;
        root = file.root();
        path = file.path();
        kind = file.kind();
        modifiedAt = inUtc(file.modifiedAt());
        size = file.content() instanceof InputFile.Unreadable ? null : file.size();
    }

    ArchiveRow(long id, ArchiveRow parent, String entryName, long size, @Nullable LocalDateTime modifiedAt) {
        this.id = id;
        this.parent = parent;
        this.size = size;
        this.modifiedAt = modifiedAt;
        topId = parent.topId;
        root = parent.root;
        path = parent.path + NESTING + entryName;
        kind = ArchiveNames.kind(entryName);
    }

    /** Returns the length of the path of an archive in this one, without making it. */
    int pathLengthOf(String entryName) {
        return path.length() + NESTING.length() + entryName.length();
    }

    static @Nullable LocalDateTime inUtc(@Nullable Instant time) {
        return time == null || Math.abs(time.getEpochSecond()) > LAST_SECOND
                ? null
                : LocalDateTime.ofInstant(time, ZoneOffset.UTC);
    }

    void write(ArchiveTables.Archives archives) {
        archives.addRow();
        if (parent != null) {
            archives.parentArchiveId.set(parent.id);
        }
        archives.topArchiveId.set(topId);
        archives.root.set(root);
        archives.path.set(path);
        archives.kind.set(kind);
        if (size != null) {
            archives.sizeBytes.set(size);
        }
        archives.modifiedAt.set(modifiedAt);
        archives.builtAt.set(builtAt);
        if (digests != null) {
            archives.sha1.set(digests.sha1());
            archives.sha256.set(digests.sha256());
        }
        if (coordinates != null) {
            archives.groupId.set(coordinates.artifact().groupId());
            archives.artifactId.set(coordinates.artifact().artifactId());
            archives.version.set(coordinates.artifact().version());
            archives.classifier.set(coordinates.classifier());
            archives.coordinatesFrom.set(coordinates.from());
        }
        if (multiRelease != null) {
            archives.isMultiRelease.set(multiRelease);
        }
        if (changeStamp != null) {
            archives.changeStamp.set(changeStamp);
        }
    }
}
