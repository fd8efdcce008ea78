package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Two versions of one library, another library and a jar without coordinates. A bare class is 52 bytes and its name. */
class CorpusReportsTest extends ReportTestBase {
    private long largest;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        byte[] descriptor = new ClassForge("module-info").build();
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        one().builtAt(LocalDateTime.of(2010, 3, 4, 5, 6)).writeTo(jarOf(repository, "g:one:1"));
        one().add("module-info.class", descriptor).writeTo(jarOf(repository, "g:one:2"));
        one().writeTo(repository.resolve("loose.jar"));
        largest = Files.size(new Jar()
                .add("p/A.class", new ClassForge("p/A").version(52, 0).build())
                .add("p/B.class", new ClassForge("p/B").build())
                .add("module-info.class", descriptor)
                .add("Bad.class", "text")
                .add("noise.bin", noise)
                .builtAt(LocalDateTime.of(1980, 2, 1, 0, 0))
                .writeTo(jarOf(repository, "g:two:1")));
        new Jar()
                .add("p/A.java", "")
                .builtAt(LocalDateTime.of(2015, 3, 4, 5, 6))
                .writeTo(jarOf(repository, "g:one:1:sources"));
        Files.writeString(repository.resolve("page.jar"), "<html></html>");
        Files.writeString(repository.resolve("text.jar"), "not a zip");
    }

    private static Jar one() {
        return new Jar()
                .add("p/A.class", new ClassForge("p/A").build())
                .add("q/Q.class", new ClassForge("q/Q").build());
    }

    @Test
    void errorsNamesTheArchiveAndTheEntry() {
        assertThat(report("errors", "path", "entry_name", "kind"))
                .containsExactly(
                        "g/two/1/two-1.jar Bad.class malformed_class",
                        "page.jar NULL not_an_archive",
                        "text.jar NULL not_an_archive");
    }

    @Test
    void errorKindsCountsFaultsArchivesAndLibraries() {
        assertThat(report("error-kinds"))
                .containsExactly("not_an_archive 2 2 0 page.jar", "malformed_class 1 1 1 g/two/1/two-1.jar");
    }

    @Test
    void largestJarsTellsClassesFromOtherEntries() {
        assertThat(report("largest-jars"))
                .hasSize(7)
                .startsWith("g/two/1/two-1.jar " + largest + " 3 " + (55 + 55 + 63) + " 5004")
                .endsWith("page.jar 13 0 0 0", "text.jar 9 0 0 0");
    }

    @Test
    void classCopiesChargesEveryEntryButOne() {
        assertThat(report("class-copies")).containsExactly("1 2 40.0 2 0", "2 1 20.0 2 63", "3-4 2 40.0 6 " + 4 * 55);
    }

    @Test
    void versionsOfOneLibraryAndModuleInfoAreNoDuplicates() {
        assertThat(report("duplicate-classes"))
                .containsExactly("p/A 3 4 2 g:one, g:two, loose.jar", "q/Q 2 3 1 g:one, loose.jar");
    }

    @Test
    void aPackageIsSplitBetweenLibrariesAndArchivesWithoutCoordinates() {
        assertThat(report("split-packages"))
                .containsExactly("p 3 4 2 1 g:one, g:two, loose.jar", "q 2 3 1 1 g:one, loose.jar");
    }

    @Test
    void growthShowsTheUndatedAndLeavesOutArchivesWithoutClasses() {
        assertThat(report("growth-by-year"))
                .containsExactly("2010 1 25.0 1 2 2 2", "2020 2 50.0 1 5 2 1", "undated 1 25.0 1 3 3 2");
    }
}
