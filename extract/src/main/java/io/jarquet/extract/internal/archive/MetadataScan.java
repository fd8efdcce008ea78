package io.jarquet.extract.internal.archive;

import io.jarquet.extract.internal.metadata.Artifact;
import io.jarquet.extract.internal.metadata.Coordinates;
import io.jarquet.extract.internal.metadata.Location;
import io.jarquet.extract.internal.metadata.MalformedMetadataException;
import io.jarquet.extract.internal.metadata.ManifestReader;
import io.jarquet.extract.internal.metadata.MultiRelease;
import io.jarquet.extract.internal.metadata.Pom;
import io.jarquet.extract.internal.metadata.ServiceFile;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.Archive;
import io.jarquet.ingest.internal.zip.ArchiveReader;
import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.ingest.internal.zip.ReadFault;
import io.jarquet.schema.internal.tables.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the metadata of one archive as its entries go by. */
final class MetadataScan {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final String MAVEN = "META-INF/maven/";

    /** Reads the first {@code length} of {@code bytes}. */
    private interface Parser {
        void parse(byte[] bytes, int length) throws MalformedMetadataException, ReadFault;
    }

    private final MetadataRows rows;
    private final ErrorLog errors;
    private final Headroom headroom;
    private final Location location;
    private final List<Artifact> embedded = new ArrayList<>();
    private final Map<String, Integer> pomPlaces = new HashMap<>();
    private Coordinates.@Nullable Sidecar sidecar;
    private int embeddedCount;
    private int manifestPlace = -1;
    private boolean multiRelease;

    MetadataScan(MetadataRows rows, ErrorLog errors, Headroom headroom, Location location) {
        this.headroom = headroom;
        this.rows = rows;
        this.errors = errors;
        this.location = location;
    }

    void readSidecar(InputFile.Pom pom, ArchiveReader reader) {
        try {
            byte[] bytes = reader.readMetadata(pom.source());
            sidecar = new Coordinates.Sidecar(pom.path(), Pom.read(bytes, bytes.length, headroom));
        } catch (ReadFault e) {
            errors.add(new Fault(ErrorLog.faultOf(e).kind(), pom.path() + ": " + e.getMessage()));
        } catch (MalformedMetadataException e) {
            errors.add(new Fault(e.kind(), pom.path() + ": " + e.getMessage()));
        }
    }

    /** Takes any entry that is neither a class nor an archive. */
    void offer(Archive.Entries entries, int place, String name) {
        String service = ServiceFile.serviceOf(name);
        if (service != null) {
            rows.startList();
            read(entries, place, (bytes, length) -> {
                ServiceFile.read(bytes, length, provider -> rows.addProvider(service, provider));
            });
        } else if (name.equalsIgnoreCase(MANIFEST)) {
            // Of several, the JVM takes the last in the directory.
            if (manifestPlace < 0 || entries.indexAt(place) > entries.indexAt(manifestPlace)) {
                manifestPlace = place;
            }
        } else if (name.endsWith("/pom.properties") && (name.startsWith(MAVEN) || name.contains("/" + MAVEN))) {
            read(entries, place, (bytes, length) -> addEmbedded(Artifact.ofProperties(bytes, length)));
        } else if (name.endsWith("/pom.xml") && name.startsWith(MAVEN)) {
            pomPlaces.put(name, place);
        }
    }

    /** Writes the manifest's rows, once every entry has been offered, and returns whether it is multi-release. */
    boolean readManifest(Archive.Entries entries) {
        if (manifestPlace >= 0) {
            rows.startList();
            read(entries, manifestPlace, (bytes, length) -> {
                multiRelease = MultiRelease.isDeclaredBy(bytes, length);
                ManifestReader.read(bytes, length, rows::addHeader);
            });
        }
        return multiRelease;
    }

    /**
     * Returns the coordinates, and writes the dependencies of the POM that has them: the one beside the archive, or
     * else the one inside.
     *
     * @param entries null if the archive could not be read
     */
    @Nullable
    Coordinates identify(Archive.@Nullable Entries entries) {
        Coordinates coordinates = Coordinates.of(location, sidecar, embedded);
        if (coordinates == null) {
            return null;
        }
        rows.startList();
        Artifact artifact = coordinates.artifact();
        Integer place = pomPlaces.get(MAVEN + artifact.groupId() + "/" + artifact.artifactId() + "/pom.xml");
        if (sidecar != null && sidecar.describes(coordinates)) {
            try {
                sidecar.pom().dependencies(rows::addDependency);
            } catch (MalformedMetadataException e) {
                errors.add(new Fault(e.kind(), sidecar.path() + ": " + e.getMessage()));
            }
        } else if (entries != null && place != null) {
            read(
                    entries,
                    place,
                    (bytes, length) -> Pom.read(bytes, length, headroom).dependencies(rows::addDependency));
        }
        return coordinates;
    }

    private void addEmbedded(Artifact artifact) {
        rows.addEmbedded(embeddedCount++, artifact);
        if (artifact.mayName(location.stem())) {
            embedded.add(artifact);
        }
    }

    private void read(Archive.Entries entries, int place, Parser parser) {
        int index = entries.indexAt(place);
        Fault fault;
        try {
            parser.parse(entries.readMetadata(place), (int) entries.directory().size(index));
            return;
        } catch (ReadFault e) {
            fault = ErrorLog.faultOf(e);
        } catch (MalformedMetadataException e) {
            fault = new Fault(e.kind(), String.valueOf(e.getMessage()));
        }
        errors.add(fault, index, entries.directory().name(index));
    }
}
