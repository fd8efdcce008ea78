package io.jarquet.extract.internal.archive;

import io.jarquet.extract.internal.metadata.Artifact;
import io.jarquet.extract.internal.metadata.Authorship;
import io.jarquet.extract.internal.metadata.Coordinates;
import io.jarquet.extract.internal.metadata.IvyDescriptor;
import io.jarquet.extract.internal.metadata.Location;
import io.jarquet.extract.internal.metadata.MalformedMetadataException;
import io.jarquet.extract.internal.metadata.ManifestReader;
import io.jarquet.extract.internal.metadata.MultiRelease;
import io.jarquet.extract.internal.metadata.Pom;
import io.jarquet.extract.internal.metadata.ServiceFile;
import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.Archive;
import io.jarquet.ingest.internal.zip.ArchiveReader;
import io.jarquet.ingest.internal.zip.Directory;
import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.ingest.internal.zip.ReadFault;
import io.jarquet.schema.internal.tables.ArchiveTables.CoordinatesFrom;
import io.jarquet.schema.internal.tables.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The folders that hold a {@code pom.properties} or a {@code pom.xml}, and whether the former could be read. */
    private final Map<String, Boolean> descriptors = new HashMap<>();

    private final Authorship authorship = new Authorship();
    private Coordinates.@Nullable Sidecar sidecar;
    private @Nullable Artifact ivyModule;
    private @Nullable Artifact lastDescriptor;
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
            if (pom.isIvy()) {
                ivyModule = IvyDescriptor.read(bytes);
            } else {
                sidecar = new Coordinates.Sidecar(pom.path(), Pom.read(bytes, bytes.length, headroom));
            }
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
            descriptors.putIfAbsent(folderOf(name), false);
            read(entries, place, (bytes, length) -> {
                addEmbedded(Artifact.ofProperties(bytes, length));
                descriptors.put(folderOf(name), true);
            });
        } else if (name.endsWith("/pom.xml") && name.startsWith(MAVEN)) {
            descriptors.putIfAbsent(folderOf(name), false);
            pomPlaces.put(name, place);
        }
    }

    /** Writes the manifest's rows, once every entry has been offered, and returns whether it is multi-release. */
    boolean readManifest(Archive.Entries entries) {
        if (manifestPlace >= 0) {
            rows.startList();
            read(entries, manifestPlace, (bytes, length) -> {
                multiRelease = MultiRelease.isDeclaredBy(bytes, length);
                ManifestReader.read(bytes, length, this::addHeader);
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
        Coordinates coordinates = findCoordinates(entries);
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
            read(entries, place, (bytes, length) -> {
                Pom.read(bytes, length, headroom).dependencies(rows::addDependency);
                rows.addInnerPom(bytes, length);
            });
        }
        return coordinates;
    }

    private @Nullable Coordinates findCoordinates(Archive.@Nullable Entries entries) {
        Coordinates found = ivyModule == null ? null : Coordinates.ofIvyModule(location, ivyModule);
        if (found == null) {
            found = Coordinates.of(location, sidecar, embedded);
        }
        if (entries == null || (found != null && found.from() != CoordinatesFrom.EMBEDDED)) {
            return found;
        }
        readLonePoms(entries);
        found = Coordinates.of(location, sidecar, embedded);
        if (found != null || lastDescriptor == null || descriptors.size() > 1) {
            return found;
        }
        Directory directory = entries.directory();
        Stream<String> classEntries =
                IntStream.range(0, directory.count()).mapToObj(directory::name).filter(ArchiveNames::mayBeClass);
        return authorship.of(lastDescriptor, location.stem(), classEntries);
    }

    /** Reads each {@code pom.xml} that has no {@code pom.properties} and could be the archive's own. */
    private void readLonePoms(Archive.Entries entries) {
        for (var pom : new TreeMap<>(pomPlaces).entrySet()) {
            String folder = folderOf(pom.getKey());
            boolean mayBeOwn = descriptors.size() == 1 || location.stem().contains(ArchiveNames.fileName(folder));
            if (mayBeOwn && !descriptors.getOrDefault(folder, false)) {
                // One that cannot be read has its error, and is not read again for its dependencies.
                pomPlaces.remove(pom.getKey());
                read(entries, pom.getValue(), (bytes, length) -> {
                    consider(Pom.read(bytes, length, headroom).artifact());
                    pomPlaces.put(pom.getKey(), pom.getValue());
                });
            }
        }
    }

    private static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/'));
    }

    private void addHeader(@Nullable String section, String name, String value) {
        if (section == null) {
            authorship.addHeader(name, value);
        }
        rows.addHeader(section, name, value);
    }

    private void addEmbedded(Artifact artifact) {
        rows.addEmbedded(embeddedCount++, artifact);
        consider(artifact);
    }

    private void consider(@Nullable Artifact artifact) {
        lastDescriptor = artifact;
        if (artifact != null && artifact.mayName(location.stem())) {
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
