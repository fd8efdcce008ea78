package io.jarquet.dataset.internal.manifest;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Arrays in deleted temporary files. The operating system keeps as much of them in memory as it has room for. */
final class MappedLongs {
    private MappedLongs() {}

    /** Returns an array whose file goes when the array is collected, or when the process ends. */
    static LongBuffer zeros(int longs) {
        long bytes = (long) longs * Long.BYTES;
        try (var file = FileChannel.open(Files.createTempFile("jarquet-", ".digests"), READ, WRITE, DELETE_ON_CLOSE)) {
            // A full disk must fail here: filling a hole through the mapping would crash the JVM.
            ByteBuffer zeros = ByteBuffer.allocate((int) Math.min(bytes, 1 << 16));
            while (file.position() < bytes) {
                file.write(zeros.clear());
            }
            return file.map(FileChannel.MapMode.READ_WRITE, 0, bytes)
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer();
        } catch (IOException e) {
            throw new JarquetException(
                    "%s: cannot hold the digests that the heap has no room for (%s); name another folder, as in"
                                    .formatted(System.getProperty("java.io.tmpdir"), e.getMessage())
                            + " JAVA_OPTS=-Djava.io.tmpdir=/var/tmp",
                    e);
        }
    }
}
