package io.jarquet.dataset.internal.parquet;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import io.jarquet.schema.JarquetException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.parquet.bytes.BytesInput;

/**
 * Compresses a page without holding it in the heap, plain or compressed. Each column of a row group has its own
 * dictionary, so the strings of one huge class would otherwise be there several times over.
 */
final class HugePage {
    /** Writes a page's plain bytes. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private HugePage() {}

    /** Returns the compressed page, mapped from a temporary file that is deleted already. */
    static BytesInput compress(Content content) {
        try (var file = FileChannel.open(Files.createTempFile("jarquet-", ".page"), READ, WRITE, DELETE_ON_CLOSE);
                var zstd = new ZstdOutputStreamNoFinalizer(Channels.newOutputStream(file), PageBuffer.ZSTD_LEVEL)) {
            var plain = new BufferedOutputStream(zstd.setCloseFrameOnFlush(true), 1 << 16);
            content.writeTo(plain);
            plain.flush();
            return BytesInput.from(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()));
        } catch (IOException e) {
            throw new JarquetException(
                    System.getProperty("java.io.tmpdir") + ": cannot hold the text of a huge input (" + e.getMessage()
                            + "); name another folder, as in JAVA_OPTS=-Djava.io.tmpdir=/var/tmp",
                    e);
        }
    }
}
