package io.jarquet.ingest.internal.zip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.ForgedZip;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
    private final byte[] large =
            new ForgedZip().stored("a", new byte[Window.CAPACITY]).toBytes();
    private final byte[] outer = new ForgedZip().deflated("in.jar", large).toBytes();

    @TempDir
    Path folder;

    @Test
    void aLargeNestedArchiveLeavesNoFileBehind() throws IOException {
        try (var reader = new ArchiveReader(Limits.DEFAULTS, folder, Headroom.alone(), () -> {});
                Archive archive = reader.open(() -> new SeekableInMemoryByteChannel(outer));
                Archive nested = archive.entries().openNested(0)) {
            assertThat(nested.entries().directory().name(0)).isEqualTo("a");
        }

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anUnusableTemporaryFolderIsNotTheArchivesFault() throws IOException {
        try (var reader = new ArchiveReader(Limits.DEFAULTS, folder.resolve("missing"), Headroom.alone(), () -> {});
                Archive archive = reader.open(() -> new SeekableInMemoryByteChannel(outer))) {
            assertThatThrownBy(() -> archive.entries().openNested(0))
                    .hasMessageContaining("java.io.tmpdir")
                    .extracting(fault -> ((ReadFault) fault).kind())
                    .isEqualTo(ReadFault.Kind.UNREADABLE_FILE);
        }
    }
}
