package io.jarquet.extract;

import static io.jarquet.extract.DatasetRows.assertSoundAndTidy;
import static io.jarquet.extract.DatasetRows.raw;
import static io.jarquet.extract.Inputs.FAULTY;
import static io.jarquet.extract.Inputs.writeJar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.fixtures.ForgedZip;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class ScanTest {
    @TempDir
    Path folder;

    private Path in;
    private Path out;

    @BeforeEach
    void writeTwoJars() throws IOException {
        in = folder.resolve("in");
        out = folder.resolve("out");
        writeJar(in.resolve("a.jar"), 1, 2, 3);
        writeJar(in.resolve("sub/b.jar"), 3, 4);
    }

    @Test
    void aClassThatOccursTwiceIsStoredOnce() throws IOException {
        ScanSummary summary = scan().run();

        assertThat(summary.classEntries()).isEqualTo(5);
        assertThat(summary.distinctClasses()).isEqualTo(4);
        assertThat(column("classes", "name")).containsExactlyInAnyOrder("p/C1", "p/C2", "p/C3", "p/C4");
        assertThat(raw(out, "instructions")).hasSize(8);
        assertSoundAndTidy(out);
    }

    @Test
    void anUnchangedRescanWritesNoDataFile() {
        scan().run();
        List<String> files = DatasetRows.dataFiles(out);

        ScanSummary summary = scan().run();

        assertThat(counts(summary)).isEqualTo("0 added, 0 changed, 2 unchanged, 0 missing");
        assertThat(DatasetRows.dataFiles(out)).isEqualTo(files);
    }

    @Test
    void aChangedFileReplacesItsRowsAndThoseOfItsNestedArchives() throws IOException {
        Inputs.write(
                in.resolve("app.war"),
                Inputs.jar(5).add("lib/x.jar", Inputs.jar(6).toBytes()).toBytes());
        scan().run();
        writeJar(in.resolve("app.war"), 7);

        ScanSummary summary = scan().run();

        assertThat(counts(summary)).isEqualTo("0 added, 1 changed, 2 unchanged, 0 missing");
        assertThat(column("archives", "path")).containsExactlyInAnyOrder("a.jar", "sub/b.jar", "app.war");
        assertThat(raw(out, "entries")).hasSize(6);
        assertThat(summary.distinctClasses()).isEqualTo(5);
        assertSoundAndTidy(out);
    }

    @Test
    void aPomThatArrivesAfterItsJarMakesItChanged() throws IOException {
        writeJar(in.resolve("lib-1.0.jar"), 9);
        scan().run();
        Files.writeString(
                in.resolve("lib-1.0.pom"),
                "<project><groupId>g</groupId><artifactId>lib</artifactId><version>1.0</version></project>");

        assertThat(counts(scan().run())).isEqualTo("0 added, 1 changed, 2 unchanged, 0 missing");
        assertThat(column("archives", "group_id")).containsExactlyInAnyOrder("g", null, null);
    }

    @Test
    void filesThatHaveGoneAreKeptUntilPruned() throws IOException {
        scan().run();
        Files.delete(in.resolve("a.jar"));
        Files.delete(in.resolve("sub/b.jar"));

        ScanSummary kept = scan().run();
        writeJar(in.resolve("c.jar"), 4);
        ScanSummary pruned = scan().prune(true).run();

        assertThat(counts(kept)).isEqualTo("0 added, 0 changed, 0 unchanged, 2 missing");
        assertThat(kept.archives()).isEqualTo(2);
        assertThat(pruned.archives()).isEqualTo(1);
        assertThat(pruned.distinctClasses()).isEqualTo(1);
    }

    @Test
    void pruningLeavesWhatLiesOutsideTheScan() throws IOException {
        scan().run();
        Files.delete(in.resolve("a.jar"));

        Scan.of(List.of(in.resolve("sub"))).into(out).prune(true).run();
        scan().exclude("a.jar").prune(true).run();

        assertThat(column("archives", "path")).containsExactlyInAnyOrder("a.jar", "sub/b.jar");
    }

    @Test
    void aFileReachedThroughAnotherRootIsStillKnown() {
        Scan.of(List.of(in.resolve("sub"))).into(out).run();

        ScanSummary summary =
                Scan.of(List.of(in, in.resolve("sub/b.jar"))).into(out).run();

        assertThat(counts(summary)).isEqualTo("1 added, 0 changed, 1 unchanged, 0 missing");
    }

    @Test
    void looseClassesAreCountedOnceThroughWhicheverRootsTheyAreScanned() throws IOException {
        Path loose = Inputs.write(in.resolve("sub/deep/C9.class"), Inputs.classFile(9));

        for (Path root : List.of(loose, in.resolve("sub"), in, in.resolve("sub"), loose, in)) {
            Scan.of(List.of(root)).into(out).run();

            assertThat(column("entries", "name"))
                    .as("after %s", root)
                    .filteredOn(name -> name.toString().endsWith("C9.class"))
                    .hasSize(1);
        }
    }

    @Test
    void globsDropNoLooseClassUnlessPruning() throws IOException {
        Inputs.write(in.resolve("x/C8.class"), Inputs.classFile(8));
        Inputs.write(in.resolve("y/C9.class"), Inputs.classFile(9));
        Scan.of(List.of(in.resolve("y"))).into(out).run();

        scan().exclude("y").run();
        assertThat(column("entries", "name")).contains("C9.class");
        scan().run();
        scan().exclude("y").run();
        assertThat(column("entries", "name")).contains("x/C8.class", "y/C9.class");
        scan().exclude("y").prune(true).run();
        assertThat(column("entries", "name")).contains("x/C8.class").doesNotContain("y/C9.class");
    }

    @Test
    void aLinkThatPointsAtANewerSnapshotLeavesTheOldOnesFilesMissing() throws IOException {
        Path current = Files.createSymbolicLink(folder.resolve("current"), in);
        Scan.of(List.of(current)).into(out).run();
        Files.delete(current);
        Files.createSymbolicLink(
                current, writeJar(folder.resolve("next/a.jar"), 1).getParent());

        ScanSummary summary = Scan.of(List.of(current)).into(out).prune(true).run();

        assertThat(counts(summary)).isEqualTo("1 added, 0 changed, 0 unchanged, 2 missing");
        assertThat(summary.archives()).isEqualTo(1);
    }

    @Test
    void aFileBehindALinkMovesToItsOwnRootOnceThatIsNamed() throws IOException {
        Path other = Files.createDirectory(folder.resolve("other"));
        Files.createSymbolicLink(other.resolve("link"), in.resolve("sub"));
        Scan.of(List.of(other)).into(out).run();

        ScanSummary summary = Scan.of(List.of(other, in)).into(out).run();

        assertThat(counts(summary)).isEqualTo("2 added, 0 changed, 0 unchanged, 0 missing");
        assertThat(DatasetRows.of(out).get("archives")).hasSize(2).noneMatch(row -> row.contains("link/"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDatasetWhoseNameIsNotUtf8IsRefusedBeforeAnythingIsWritten() throws IOException {
        Path latin = Files.createDirectory(Path.of(URI.create(folder.toUri() + "caf%E9")));
        Path link = Files.createSymbolicLink(folder.resolve("link"), latin);

        for (Path dataset : List.of(latin, latin.resolve("below"), link.resolve("below"))) {
            assertThatThrownBy(() -> Scan.of(List.of(in)).into(dataset).run())
                    .isInstanceOf(JarquetException.class)
                    .hasMessageContaining("not UTF-8");
        }
        // That is what Java makes of such an argument.
        assertThatThrownBy(() -> new Locations().dataset(folder + "/caf\uFFFD")).hasMessageContaining("not UTF-8");
        assertThat(latin).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void filesWhoseNamesLookAlikeStayApartInEveryScan() throws IOException {
        writeJar(Path.of(URI.create(in.toUri() + "caf%E9.jar")), 5);
        writeJar(in.resolve("caf%E9.jar"), 6);
        byte[] inner = Inputs.jar(7).toBytes();
        Inputs.write(
                in.resolve("app.war"),
                new ForgedZip()
                        .stored("?.jar", inner)
                        .with(entry -> entry.name[0] = (byte) 0xE8)
                        .stored("?.jar", inner)
                        .with(entry -> entry.name[0] = (byte) 0xE9)
                        .toBytes());
        scan().run();

        assertThat(counts(scan().run())).isEqualTo("0 added, 0 changed, 5 unchanged, 0 missing");
        assertThat(column("archives", "path"))
                .contains("caf%E9.jar", "caf%25E9.jar", "app.war!/%E8.jar", "app.war!/%E9.jar");
    }

    @Test
    void aLinkToADiskThatHasGoneKeepsItsRows() throws IOException {
        Path target = writeJar(folder.resolve("disk/c.jar"), 8);
        Files.createSymbolicLink(in.resolve("link.jar"), target);
        scan().run();
        Files.delete(target);

        ScanSummary summary = scan().run();

        assertThat(counts(summary)).isEqualTo("0 added, 0 changed, 2 unchanged, 1 missing");
        assertThat(summary.classEntries()).isEqualTo(6);
    }

    @Test
    void anUnreadableFileIsTriedAgainByEveryScan() throws IOException {
        Path target = folder.resolve("elsewhere.jar");
        Files.createSymbolicLink(in.resolve("link.jar"), target);

        assertThat(scan().run().errors()).isEqualTo(Map.of("unreadable_file", 1L));
        assertThat(counts(scan().run())).isEqualTo("0 added, 1 changed, 2 unchanged, 0 missing");
        writeJar(target, 8);
        assertThat(scan().run().errors()).isEmpty();
    }

    @Test
    void aFaultInAClassIsReportedWhereverItOccursInLaterScansToo() throws IOException {
        writeJar(in.resolve("first.jar"), FAULTY);
        writeJar(in.resolve("second.jar"), FAULTY, 1);
        scan().run();
        writeJar(in.resolve("later.jar"), FAULTY);

        assertThat(scan().run().errors()).isEqualTo(Map.of("malformed_attribute", 3L));
        assertThat(column("errors", "message").stream().distinct()).hasSize(1);
    }

    @Test
    void aHugeClassIsStoredWholeAmongSmallOnes() throws IOException {
        int size = 9 << 20;
        ClassWriter huge = new ClassWriter(0);
        huge.visit(Opcodes.V11, 0, "Huge", null, "java/lang/Object", null);
        huge.visitAttribute(new Attribute("Payload") {
            @Override
            protected ByteVector write(ClassWriter owner, byte[] code, int length, int stack, int locals) {
                return new ByteVector().putByteArray(new byte[size], 0, size);
            }
        });
        Inputs.jar(5)
                .add("Huge.class", huge.toByteArray())
                .add("After.class", Inputs.classFile(6))
                .writeTo(in.resolve("huge.jar"));

        assertThat(scan().run().distinctClasses()).isEqualTo(7);
        assertThat(column("attributes", "raw_bytes"))
                .filteredOn(bytes -> bytes != null)
                .map(bytes -> ((byte[]) bytes).length)
                .containsExactly(size);
        assertThat(raw(out, "instructions")).hasSize(12);
    }

    @Test
    void compactDropsOrphansAndLeavesOneFileForEachTable() throws IOException {
        scan().run();
        writeJar(in.resolve("a.jar"), 1, 5);
        scan().run();
        var before = DatasetRows.of(out);

        Compaction compaction = Compaction.run(Dataset.open(out).storage());

        assertThat(compaction.droppedClasses()).isEqualTo(1);
        assertThat(column("classes", "name")).containsExactlyInAnyOrder("p/C1", "p/C3", "p/C4", "p/C5");
        assertThat(compaction.after().tables().values()).allMatch(files -> files.size() == 1);
        assertThat(DatasetRows.of(out)).isEqualTo(before);
        assertSoundAndTidy(out);
    }

    @Test
    void idsAreNeverReused() throws IOException {
        scan().run();
        List<Object> archiveIds = column("archives", "archive_id");
        List<Object> classIds = column("classes", "class_id");
        Files.delete(in.resolve("a.jar"));
        Files.delete(in.resolve("sub/b.jar"));
        scan().prune(true).allowEmpty(true).run();
        Compaction.run(Dataset.open(out).storage());
        writeJar(in.resolve("a.jar"), 1);

        scan().run();

        assertThat(column("archives", "archive_id")).hasSize(1).doesNotContainAnyElementsOf(archiveIds);
        assertThat(column("classes", "class_id")).hasSize(1).doesNotContainAnyElementsOf(classIds);
    }

    @Test
    void skippedTablesAreFixedWhenTheDatasetIsCreated() throws IOException {
        scan().skip("instructions").run();
        writeJar(in.resolve("c.jar"), 5);

        scan().run();

        assertThat(out.resolve("instructions")).doesNotExist();
        assertThatThrownBy(() -> scan().skip("constants").run())
                .isInstanceOf(JarquetException.class)
                .hasMessageContaining("created with --skip instructions");
        assertThatThrownBy(() -> scan().skip("classes")).hasMessageContaining("not a table that can be skipped");
    }

    @Test
    void aFolderThatHoldsOtherFilesIsRefusedUntouched() throws IOException {
        Files.createDirectories(out.resolve("classes"));
        Path precious = Files.writeString(out.resolve("classes/000001.parquet"), "mine");

        assertThatThrownBy(() -> scan().run()).hasMessageContaining("not empty, and not a dataset");
        assertThat(out.toFile().list()).containsExactly("classes");
        assertThat(precious).hasContent("mine");
    }

    @Test
    void aFolderWithNoArchivesLeavesNoDataset() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));

        assertThatThrownBy(() -> Scan.of(List.of(empty)).into(out).run())
                .hasMessage(empty + ": no archives or class files found");
        assertThat(out).doesNotExist();
    }

    private Scan scan() {
        return Scan.of(List.of(in)).into(out);
    }

    private List<Object> column(String table, String column) {
        return raw(out, table).stream().map(row -> row.get(column)).toList();
    }

    private static String counts(ScanSummary summary) {
        return "%d added, %d changed, %d unchanged, %d missing"
                .formatted(
                        summary.addedFiles(), summary.changedFiles(), summary.unchangedFiles(), summary.missingFiles());
    }
}
