package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;

/** Where things are: archives, their entries, and what could not be read. */
public final class ArchiveTables {
    public final Archives archives;
    public final Entries entries;
    public final Errors errors;

    ArchiveTables(RowBuffer buffer) {
        archives = new Archives(buffer);
        entries = new Entries(buffer);
        errors = new Errors(buffer);
    }

    /** The source of an archive's coordinates. */
    public enum CoordinatesFrom {
        POM,
        LAYOUT,
        EMBEDDED
    }

    public static final class Archives extends Table {
        public final LongColumn parentArchiveId =
                bigint("parent_archive_id", OPTIONAL, "The archive that holds this one; NULL for a file on disk.");
        public final LongColumn topArchiveId =
                bigint("top_archive_id", REQUIRED, "The file on disk that holds this archive, or the archive itself.");
        public final TextColumn root = text(
                "root",
                REQUIRED,
                "The real path of the folder that was scanned, or of the folder of a file that was named.");
        public final TextColumn path = text(
                "path", REQUIRED, "The path below `root`. A nested archive's is like `app.war!/WEB-INF/lib/a.jar`.");
        public final TextColumn kind = text(
                "kind",
                REQUIRED,
                "The file's extension in lower case, such as `jar` or `war`, or `directory` for loose class files.");
        public final LongColumn sizeBytes = bigint("size_bytes", OPTIONAL, "The size of the archive.");
        public final TimestampColumn modifiedAt = timestamp(
                "modified_at",
                OPTIONAL,
                "The file's time in UTC, usually when it was downloaded. For a nested archive, its entry's time.");
        public final TimestampColumn builtAt = timestamp(
                "built_at",
                OPTIONAL,
                "The newest plausible entry time; NULL for the fixed dates of reproducible builds.");
        public final TextColumn sha1 =
                text("sha1", OPTIONAL, "The SHA-1 of the archive, which Maven repositories publish.");
        public final TextColumn sha256 = text("sha256", OPTIONAL, "The SHA-256 of the archive.");
        public final TextColumn groupId = text("group_id", OPTIONAL, "The Maven group.");
        public final TextColumn artifactId = text("artifact_id", OPTIONAL, "The Maven artifact.");
        public final TextColumn version = text(
                "version",
                OPTIONAL,
                "The Maven version. A timestamped snapshot has its base version, such as `1.0-SNAPSHOT`.");
        public final TextColumn classifier = text("classifier", OPTIONAL, "The Maven classifier, such as `sources`.");
        public final LabelColumn coordinatesFrom = label(
                "coordinates_from",
                OPTIONAL,
                CoordinatesFrom.values(),
                "What gave the coordinates: the POM beside the file, its place in a Maven, Gradle or Ivy layout, or a `pom.properties` or `pom.xml` inside.");
        public final BooleanColumn isMultiRelease = bool(
                "is_multi_release",
                OPTIONAL,
                "Whether the manifest says `Multi-Release: true` in a form that the JVM accepts; NULL if the archive could not be read.");
        public final LongColumn changeStamp = bigint(
                "change_stamp",
                OPTIONAL,
                "A digest of the size and time of the file and its POM, by which a rescan knows that it is unchanged. NULL for a nested archive, and for a file that the next scan must try again.");

        Archives(RowBuffer buffer) {
            super(buffer, "archives", Scope.ARCHIVE, "One row per archive found, nested and unreadable ones too.");
        }
    }

    public static final class Entries extends Table {
        public final IntColumn entryIndex =
                integer("entry_index", REQUIRED, "The position in the central directory, folders counted.");
        public final TextColumn name = text("name", REQUIRED, "The entry's name. Names may repeat within an archive.");
        public final BytesColumn rawName = bytes("raw_name", OPTIONAL, "The name's bytes, only if they are not UTF-8.");
        public final LongColumn sizeBytes = bigint("size_bytes", REQUIRED, "The declared size after inflating.");
        public final LongColumn compressedBytes =
                bigint("compressed_bytes", OPTIONAL, "The size in the archive; NULL for a loose class file.");
        public final LongColumn crc32 = bigint("crc32", OPTIONAL, "The declared CRC-32; NULL for a loose class file.");
        public final TimestampColumn modifiedAt =
                timestamp("modified_at", OPTIONAL, "The entry's time as stored, with no zone.");
        public final IntColumn release = integer(
                "release",
                OPTIONAL,
                "The N of an entry under `META-INF/versions/N/`, if N has no leading zero. `versioned_entries` tells whether the JVM uses it.");
        public final LongColumn classId = bigint(
                "class_id",
                OPTIONAL,
                "The class, a row of `classes`; NULL for a resource, and for a class that could not be read.");

        Entries(RowBuffer buffer) {
            super(buffer, "entries", Scope.ARCHIVE, "One row per file in an archive. Folders have none.");
        }
    }

    public static final class Errors extends Table {
        public final IntColumn entryIndex =
                integer("entry_index", OPTIONAL, "The entry; NULL if the fault is in the archive itself or its POM.");
        public final TextColumn entryName = text("entry_name", OPTIONAL, "The name of that entry.");
        public final LabelColumn kind = label("kind", REQUIRED, ErrorKind.values(), "The kind of fault.");
        public final TextColumn message = text("message", REQUIRED, "The cause, in words.");

        Errors(RowBuffer buffer) {
            super(
                    buffer,
                    "errors",
                    Scope.ARCHIVE,
                    "One row per thing that could not be read. A fault in a class is listed at every place where the class occurs.");
        }
    }
}
