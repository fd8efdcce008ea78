package io.jarquet.extract.internal.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jarquet.extract.internal.metadata.Artifact;
import io.jarquet.extract.internal.metadata.Coordinates;
import io.jarquet.extract.internal.metadata.Location;
import io.jarquet.extract.internal.metadata.MalformedMetadataException;
import io.jarquet.extract.internal.metadata.Pom;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.ArchiveReader;
import io.jarquet.ingest.internal.zip.ReadFault;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.MirrorTables;
import java.util.HexFormat;

/** Writes the row of {@code poms} for one file. What the POM means is worked out later, when its parents are known. */
final class PomFileScan {
    private PomFileScan() {}

    static void run(long id, InputFile file, InputFile.PomFile content, ArchiveReader reader, MirrorTables.Poms row) {
        byte[] bytes = null;
        Location location = Location.of(file.root(), file.path());
        Artifact artifact = Coordinates.ofPomFile(location, file.path(), null);
        String problem = null;
        ErrorKind kind = null;
        try {
            bytes = reader.readMetadata(content.source());
            if (artifact == null || !spells(bytes, artifact)) {
                Pom pom = Pom.read(bytes, bytes.length, reader.headroom());
                artifact = Coordinates.ofPomFile(location, file.path(), pom);
            }
        } catch (ReadFault e) {
            kind = ErrorLog.faultOf(e).kind();
            problem = e.getMessage();
        } catch (MalformedMetadataException e) {
            kind = e.kind();
            problem = e.getMessage();
        }
        row.owner().begin(id);
        row.addRow();
        row.root.set(file.root());
        row.path.set(file.path());
        row.problem.set(problem);
        if (bytes != null) {
            row.sha256.set(HexFormat.of().formatHex(Sha256.newDigest().digest(bytes)));
            if (kind == null || kind == ErrorKind.MALFORMED_METADATA) {
                row.content.set(bytes, 0, bytes.length);
            }
        }
        if (artifact != null) {
            row.groupId.set(artifact.groupId());
            row.artifactId.set(artifact.artifactId());
            row.version.set(artifact.version());
        }
        if (kind != ErrorKind.UNREADABLE_FILE) {
            row.changeStamp.set(file.changeStamp());
        }
    }

    /** Nearly every POM bears out what its place says. To parse those as well would slow a scan by some percent. */
    private static boolean spells(byte[] bytes, Artifact artifact) {
        String text = new String(bytes, ISO_8859_1);
        return text.contains("<groupId>" + artifact.groupId() + "<")
                && text.contains("<artifactId>" + artifact.artifactId() + "<")
                && text.contains("<version>" + artifact.version() + "<");
    }
}
