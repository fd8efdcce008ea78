package io.jarquet.ingest.internal.zip;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.jarquet.ingest.internal.source.Reasons;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file for a nested archive that is too large for memory. */
final class Spool {
    private Spool() {}

    /** Decodes an entry into a file that the window then owns. On Unix it has no name, so a kill leaves nothing. */
    static void fill(Window window, Path folder, Decoder decoder, Decoder.Data data, Runnable throwIfCancelled)
            throws ReadFault {
        try {
            Path name = Files.createTempFile(folder, "jarquet-", ".spool");
            SeekableByteChannel file = Files.newByteChannel(name, READ, WRITE, DELETE_ON_CLOSE);
            window.attach(file); // From here on, releasing the window deletes the file.
            decoder.decode(data, (bytes, length, position) -> {
                throwIfCancelled.run();
                write(file, ByteBuffer.wrap(bytes, 0, length), folder);
            });
            window.attach(file);
        } catch (ReadFault e) {
            throw e;
        } catch (IOException e) {
            throw failure(folder, e);
        }
    }

    private static void write(SeekableByteChannel file, ByteBuffer bytes, Path folder) throws ReadFault {
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException e) {
            throw failure(folder, e);
        }
    }

    private static ReadFault failure(Path folder, IOException cause) {
        return new ReadFault(
                ReadFault.Kind.UNREADABLE_FILE,
                "cannot be unpacked into " + folder + ": " + Reasons.of(cause)
                        + " (make room, or set -Djava.io.tmpdir in JAVA_OPTS)");
    }
}
