package io.jarquet.dataset.internal.commit;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.schema.internal.tables.Tables;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewFilesTest {
    @Test
    void threadsThatFillFilesLoseNoRowGroup(@TempDir Path folder) throws Exception {
        try (var files = NewFiles.ofHelper(new LocalStorage(folder))) {
            IntStream.range(0, 4).parallel().forEach(thread -> writeRowGroups(files, 1 + 150 * thread, 150));

            assertThat(files.finish()).map(DataFile::rows).containsExactlyInAnyOrder(256L, 256L, 88L);
        }
        try (var duck = DriverManager.getConnection("jdbc:duckdb:");
                var query = duck.prepareStatement("SELECT count(DISTINCT class_id) FROM read_parquet(?)")) {
            query.setString(1, folder.resolve(Staging.FOLDER) + "/*");
            try (var rows = query.executeQuery()) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getInt(1)).isEqualTo(600);
            }
        }
    }

    private static void writeRowGroups(NewFiles files, int firstId, int count) {
        var buffer = new Tables();
        var interfaces = buffer.classFile.interfaces;
        try (var encoder = new RowGroupEncoder()) {
            for (int id = firstId; id < firstId + count; id++) {
                buffer.beginClass(id);
                interfaces.addRow();
                interfaces.name.set("java/lang/Runnable");
                interfaces.ordinal.set(0);
                files.write(buffer, encoder);
            }
        }
    }
}
