package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;

/** What a mirror has besides its archives: its POMs, and its past. */
public final class MirrorTables {
    public final Poms poms;
    public final InnerPoms innerPoms;
    public final ArchiveChanges archiveChanges;

    MirrorTables(RowBuffer buffer) {
        poms = new Poms(buffer);
        innerPoms = new InnerPoms(buffer);
        archiveChanges = new ArchiveChanges(buffer);
    }

    /** What a scan did with a file. */
    public enum Change {
        ADDED,
        CHANGED,
        DROPPED
    }

    public static final class Poms extends Table {
        public final TextColumn root = text("root", REQUIRED, "The folder that was scanned, as in `archives`.");
        public final TextColumn path = text("path", REQUIRED, "The path below `root`.");
        public final TextColumn sha256 = text("sha256", OPTIONAL, "The SHA-256 of the file.");
        public final TextColumn groupId = text("group_id", OPTIONAL, "The Maven group, found as an archive's is.");
        public final TextColumn artifactId = text("artifact_id", OPTIONAL, "The Maven artifact.");
        public final TextColumn version = text("version", OPTIONAL, "The Maven version, as in `archives`.");
        public final BytesColumn content =
                bytes("content", OPTIONAL, "The whole file; NULL if it could not be read or is past a limit.");
        public final TextColumn problem =
                text("problem", OPTIONAL, "Why the scan could not read it, or not tell what it describes.");
        public final LongColumn changeStamp = bigint(
                "change_stamp",
                OPTIONAL,
                "A digest of the file's size and time; NULL if the next scan must try again.");

        Poms(RowBuffer buffer) {
            super(buffer, "poms", Scope.POM, "One row per `.pom` file on disk, with a jar beside it or not.");
        }
    }

    public static final class InnerPoms extends Table {
        public final BytesColumn content = bytes("content", REQUIRED, "The whole file.");

        InnerPoms(RowBuffer buffer) {
            super(
                    buffer,
                    "inner_poms",
                    Scope.ARCHIVE,
                    "One row per archive that has no POM beside it, but its own `pom.xml` under `META-INF/maven/`.");
        }
    }

    public static final class ArchiveChanges extends Table {
        public final TimestampColumn scannedAt = timestamp("scanned_at", REQUIRED, "When the scan started, in UTC.");
        public final TextColumn root = text("root", REQUIRED, "The folder that was scanned, as in `archives`.");
        public final TextColumn path = text("path", REQUIRED, "The path below `root`.");
        public final LabelColumn change = label("change", REQUIRED, Change.values(), "What happened to the file.");
        public final TextColumn oldSha256 = text("old_sha256", OPTIONAL, "The SHA-256 that it had before.");
        public final TextColumn newSha256 = text("new_sha256", OPTIONAL, "The SHA-256 that it had afterwards.");
        public final TextColumn groupId = text("group_id", OPTIONAL, "The file's Maven group.");
        public final TextColumn artifactId = text("artifact_id", OPTIONAL, "Its artifact.");
        public final TextColumn version = text("version", OPTIONAL, "Its version.");
        public final TextColumn classifier = text("classifier", OPTIONAL, "Its classifier.");

        ArchiveChanges(RowBuffer buffer) {
            super(
                    buffer,
                    "archive_changes",
                    Scope.SCAN,
                    "One row per archive on disk that a scan added, changed or dropped. A file that was read again and had the same bytes has none.");
        }
    }
}
