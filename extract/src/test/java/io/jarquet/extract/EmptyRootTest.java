package io.jarquet.extract;

import static io.jarquet.extract.Inputs.writeJar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A disk that is not mounted is an empty folder, and pruning must not take it for one whose files have gone. */
class EmptyRootTest {
    private Path disks;
    private Path first;
    private Path second;
    private Path out;

    @BeforeEach
    void writeTwoDisks(@TempDir Path folder) throws IOException {
        disks = folder.toRealPath().resolve("disks");
        first = disks.resolve("first");
        second = disks.resolve("second");
        out = folder.resolve("out");
        writeJar(first.resolve("a.jar"), 1);
        writeJar(second.resolve("b.jar"), 2);
    }

    @Test
    void nothingIsPrunedUntilTheUserInsistsAndNewFilesAreKept() throws IOException {
        pruning(first, second).run();
        Files.delete(first.resolve("a.jar"));
        Files.move(second.resolve("b.jar"), second.resolve("c.jar"));

        assertRefused(pruning(first, second), first, 3);
        assertThat(pruning(first, second).allowEmpty(true).run().archives()).isEqualTo(1);
        assertThat(pruning(first, second).run().archives()).isEqualTo(1);
    }

    @Test
    void anEarlierRootBelowTheNamedOneIsGuarded() throws IOException {
        pruning(first, second).run();
        Files.delete(first.resolve("a.jar"));

        assertRefused(pruning(disks), first, 2);
    }

    @Test
    void aNamedRootBelowAnEarlierOneIsGuarded() throws IOException {
        pruning(disks).run();
        Files.delete(first.resolve("a.jar"));

        assertRefused(pruning(first), first, 2);
        assertThat(pruning(disks).run().archives()).isEqualTo(1);
    }

    @Test
    void aLinkThatNowLeadsToAnEmptyFolderIsGuarded() throws IOException {
        Path current = Files.createSymbolicLink(disks.resolve("current"), first);
        pruning(current).run();
        Path empty = Files.createDirectory(disks.resolve("third"));
        Files.delete(current);
        Files.createSymbolicLink(current, empty);

        assertRefused(pruning(current), empty, 1);
    }

    @Test
    void aFolderOfLinksThatAllDangleIsGuarded() throws IOException {
        Path links = Files.createDirectory(disks.resolve("links"));
        Files.createSymbolicLink(links.resolve("a.jar"), first.resolve("a.jar"));
        pruning(links).run();
        Files.delete(first.resolve("a.jar"));

        assertRefused(pruning(links), links, 1);
        assertThat(Dataset.open(out).manifest().rows("errors")).isZero();

        Files.createSymbolicLink(links.resolve("b.jar"), second.resolve("b.jar"));
        assertThat(pruning(links).run().distinctClasses()).isEqualTo(1);
        assertThat(Dataset.open(out).manifest().rows("errors")).isEqualTo(1);
    }

    private void assertRefused(Scan scan, Path root, long archives) {
        assertThatThrownBy(scan::run)
                .isInstanceOf(JarquetException.class)
                .hasMessageStartingWith(root + ": had files, and now has none")
                .hasMessageContaining("--allow-empty");
        assertThat(Dataset.open(out).manifest().rows("archives")).isEqualTo(archives);
    }

    private Scan pruning(Path... roots) {
        return Scan.of(List.of(roots)).into(out).threads(1).prune(true);
    }
}
