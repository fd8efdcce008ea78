package io.jarquet.extract.internal.hadoop;

import static io.jarquet.extract.Inputs.classFile;
import static io.jarquet.extract.Inputs.write;
import static io.jarquet.extract.Inputs.writeJar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.Scan;
import io.jarquet.extract.internal.scan.ScanJob;
import io.jarquet.extract.internal.scan.ScanResult;
import io.jarquet.extract.internal.scan.ScanResult.FileCounts;
import io.jarquet.extract.internal.scan.ScanSettings;
import io.jarquet.ingest.internal.source.Source;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.walk.PortableFile;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.schema.JarquetException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scans of a file system that counts its requests, and fails when it is told to. */
class RemoteScanTest {
    private static final String MOCK = "mock://store";

    private final Configuration configuration = MockFileSystem.configuration();
    private final Locations locations = Locations.with(configuration);

    @TempDir
    Path folder;

    private Path in;
    private Path out;
    private MockFileSystem store;

    @BeforeEach
    void connect() throws IOException {
        in = Files.createDirectory(folder.toRealPath().resolve("in"));
        out = folder.resolve("out");
        store = (MockFileSystem) FileSystem.get(URI.create(MOCK), configuration);
    }

    @AfterEach
    void disconnect() throws IOException {
        store.close();
    }

    @Test
    void theRowsAreThoseOfALocalScan() throws IOException {
        Corpora.writeVaried(in);
        writeJar(in.resolve("a:b/c:d.jar"), 7);
        Scan.of(List.of(in)).into(folder.resolve("local")).run();

        assertThat(scan(MOCK + in).files()).isEqualTo(new FileCounts(11, 0, 0, 0));

        assertThat(Corpora.rowsWithout(MOCK, new LocalStorage(out))).isEqualTo(DatasetRows.of(folder.resolve("local")));
    }

    @Test
    void aJarCostsAFewRequestsHoweverManyEntriesItHasAndNoneWhenUnchanged() throws IOException {
        write(in.resolve("small.jar"), Corpora.largeJar(3));
        write(in.resolve("large.jar"), Corpora.largeJar(18));

        scan(MOCK + in);

        assertThat(DatasetRows.raw(out, "entries")).hasSize(2 * 16 * (3 + 18));
        assertThat(store.requests.stream().filter(request -> request.endsWith("small.jar")))
                .containsExactly("status small.jar", "open small.jar", "status small.jar", "read small.jar");
        assertThat(store.count("open large.jar")).isOne();
        // Five ranges, once for the file's digests and once for its entries.
        assertThat(store.count("read large.jar")).isBetween(5L, 10L);

        store.requests.clear();
        assertThat(scan(MOCK + in).files()).isEqualTo(new FileCounts(0, 0, 2, 0));
        assertThat(store.requests).noneMatch(request -> request.endsWith(".jar"));
    }

    @Test
    void aPassingFailureOfAnyRequestLeavesNoTrace() throws IOException {
        writeJar(in.resolve("lib/a.jar"), 1, 2);
        Set<String> failed = ConcurrentHashMap.newKeySet();
        store.hook = request -> {
            if (failed.add(request)) {
                if (request.startsWith("open")) {
                    throw new IllegalStateException("an SDK's own exception");
                }
                throw new SocketTimeoutException("timed out");
            }
        };

        scan(MOCK + in);

        assertThat(failed).contains("list lib", "status a.jar", "open a.jar", "read a.jar");
        assertThat(column("errors", "kind")).isEmpty();
        assertThat(column("classes", "name")).containsExactlyInAnyOrder("p/C1", "p/C2");
    }

    @Test
    void aLastingFailureAmongTheEntriesIsAnUnreadableFileThatTheNextScanReads() throws IOException {
        write(in.resolve("large.jar"), Corpora.largeJar(13));
        // The four ranges are read for the digests, and the first one again.
        store.hook = request -> {
            if (request.equals("read large.jar") && store.count(request) > 5) {
                throw new IOException("connection reset\n\tat a.Server");
            }
        };

        scan(MOCK + in);

        assertThat(store.count("read large.jar")).isEqualTo(5 + 3);
        assertThat(column("errors", "kind")).isNotEmpty().containsOnly("unreadable_file");
        assertThat(column("errors", "message")).allMatch(text -> text.contains("reset") && !text.contains("Server"));

        store.hook = request -> {};
        assertThat(scan(MOCK + in).files()).isEqualTo(new FileCounts(0, 1, 0, 0));
        assertThat(column("errors", "kind")).isEmpty();
        assertThat(column("classes", "name")).hasSize(13 * 16);
    }

    @Test
    void aRetryDoesNotJoinTheHalvesOfTwoFiles() throws IOException {
        write(in.resolve("large.jar"), Corpora.largeJar(5));
        store.hook = request -> {
            if (request.equals("read large.jar") && store.count(request) == 2) {
                write(in.resolve("large.jar"), Corpora.largeJar(6));
                throw new IOException("connection reset");
            }
        };

        scan(MOCK + in);

        assertThat(column("errors", "message")).singleElement().asString().contains("changed while it was being read");
    }

    @Test
    void aRefusalIsNotRetried() throws IOException {
        writeJar(in.resolve("a.jar"), 1);
        refuse("open a.jar");

        scan(MOCK + in);

        assertThat(store.count("open a.jar")).isOne();
        assertThat(column("errors", "message")).singleElement().asString().contains("permission denied");
    }

    @ParameterizedTest
    @ValueSource(strings = {"list in", "list lib"})
    void aFailedListingDropsNeitherArchivesNorLooseClasses(String listing) throws IOException {
        writeJar(in.resolve("lib/a.jar"), 1);
        write(in.resolve("lib/p/C2.class"), classFile(2));
        write(in.resolve("C3.class"), classFile(3));
        scan(MOCK + in);
        var before = DatasetRows.of(out);
        refuse(listing);

        assertThat(scan(MOCK + in).files().missing()).isZero();

        assertThat(column("entries", "name")).containsExactlyInAnyOrder("p/C1.class", "lib/p/C2.class", "C3.class");
        assertThat(column("errors", "kind")).containsExactly("unreadable_file");

        store.hook = request -> {};
        scan(MOCK + in);
        assertThat(DatasetRows.of(out)).isEqualTo(before);
    }

    @Test
    void aMountThatHasMovedIsPrunedOnlyOnceItsNewPlaceCanBeListed() throws IOException {
        writeJar(in.resolve("monday/a.jar"), 1);
        writeJar(in.resolve("tuesday/a.jar"), 2);
        configuration.setBoolean("fs.viewfs.impl.disable.cache", true);
        configuration.set("fs.viewfs.mounttable.t.link./latest", MOCK + in + "/monday");
        scan("viewfs://t/latest");
        configuration.set("fs.viewfs.mounttable.t.link./latest", MOCK + in + "/tuesday");
        refuse("list tuesday");

        assertThat(scan("viewfs://t/latest").warnings())
                .singleElement()
                .asString()
                .contains("monday: not pruned");
        assertThat(column("entries", "name")).containsExactly("p/C1.class");

        store.hook = request -> {};
        scan("viewfs://t/latest");
        assertThat(column("entries", "name")).containsExactly("p/C2.class");
    }

    @Test
    void spellingsOfOneFolderGiveEachFileOnce() throws IOException {
        writeJar(in.resolve("lib/a.jar"), 1);

        scan(MOCK + in + "/", "mock://STORE" + in + "/lib/..", MOCK + in + "//lib", MOCK + in + "/lib/a.jar");
        ScanResult again = scan("mock://Store" + in + "/lib/a.jar");

        assertThat(column("archives", "root")).containsExactly(MOCK + in);
        assertThat(again.files()).isEqualTo(new FileCounts(0, 0, 1, 0));
        assertThat(again.warnings()).isEmpty();
    }

    @Test
    void aFileUriIsThePlainPath() throws IOException {
        Path lib = writeJar(in.resolve("a b/a.jar"), 1).getParent();
        scan(lib.toString());

        ScanResult again = scan(lib.toUri().toString(), "file:" + lib, "FILE://localhost" + lib);

        assertThat(again.files()).isEqualTo(new FileCounts(0, 0, 1, 0));
        assertThat(column("archives", "root")).containsExactly(lib.toString());
    }

    @Test
    void theSamePathOnAnotherHostEarnsAWarningAndIsNotPruned() throws IOException {
        writeJar(in.resolve("a.jar"), 1);
        scan(MOCK + in);

        assertThat(scan("mock://alias" + in).warnings())
                .singleElement()
                .asString()
                .contains("count twice");
        assertThat(column("archives", "root")).containsExactlyInAnyOrder(MOCK + in, "mock://alias" + in);
    }

    @Test
    void aPasswordIsNotStored() throws IOException {
        writeJar(in.resolve("a.jar"), 1);

        scan("mock://ann:secret@store" + in);

        assertThat(column("archives", "root")).containsExactly("mock://ann@store" + in);
        assertThat(out.resolve("dataset.json")).content().contains("ann@").doesNotContain("secret");
    }

    @Test
    void aHostIsNoPartOfAGroup() throws IOException {
        writeJar(in.resolve("org/acme/a/1/a-1.jar"), 1);

        scan("mock://com" + in);

        assertThat(column("archives", "group_id")).containsExactly("org.acme");
    }

    @Test
    void aMissingRootIsAFailureThatWritesNothing() {
        assertThatThrownBy(() -> scan(MOCK + in + "/nowhere"))
                .isInstanceOf(JarquetException.class)
                .hasMessage(MOCK + in + "/nowhere: no such file or folder");
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", MOCK})
    void aSerializedFileIsReadAgainElsewhere(String fileSystem) throws Exception {
        Corpora.writeVaried(in);
        write(in.resolve("skipped/C7.class"), classFile(7));
        List<InputFile> found = new ArrayList<>();
        Walker.of(List.of(locations.input(fileSystem + in)), List.of(), List.of("skipped"))
                .walk(found::add);
        List<String> read = new ArrayList<>();

        for (InputFile original : found) {
            InputFile file = throughBytes(PortableFile.of(original)).reopen(locations::input);
            assertThat(file)
                    .usingRecursiveComparison()
                    .ignoringFields("content")
                    .isEqualTo(original);
            if (file.content() instanceof InputFile.Zip zip) {
                assertHolds(zip.source(), in.resolve(file.path()));
                if (zip.pom() != null) {
                    assertHolds(
                            zip.pom().source(),
                            in.resolve(file.path()).resolveSibling(zip.pom().path()));
                    read.add(Path.of(zip.pom().path()).getFileName().toString());
                }
            } else if (file.content() instanceof InputFile.PomFile pom) {
                assertHolds(pom.source(), in.resolve(file.path()));
            } else {
                assertThat(((InputFile.LooseClasses) file.content()).forEach(loose -> read.add(loose.path())))
                        .isTrue();
            }
        }

        assertThat(found).hasSize(12);
        assertThat(read).containsExactlyInAnyOrder("a-1.pom", "b-1.pom", "classes/p/C6.class");
    }

    private static void assertHolds(Source source, Path file) throws IOException {
        try (InputStream bytes = Channels.newInputStream(source.open())) {
            assertThat(bytes.readAllBytes()).isEqualTo(Files.readAllBytes(file));
        }
    }

    private static PortableFile throughBytes(PortableFile file) throws IOException, ClassNotFoundException {
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(file);
        }
        return (PortableFile) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    private void refuse(String refused) {
        store.hook = request -> {
            if (request.equals(refused)) {
                throw new AccessControlException("user=ann");
            }
        };
    }

    /** Every scan here prunes. */
    private ScanResult scan(String... addresses) {
        ScanSettings settings =
                ScanSettings.of(Stream.of(addresses).map(locations::input).toList());
        settings.prune(true);
        return new ScanJob(settings, new LocalStorage(out)).run(progress -> {});
    }

    private List<String> column(String table, String name) {
        return DatasetRows.raw(out, table).stream()
                .map(row -> String.valueOf(row.get(name)))
                .toList();
    }
}
