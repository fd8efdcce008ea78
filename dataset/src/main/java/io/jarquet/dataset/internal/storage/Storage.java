package io.jarquet.dataset.internal.storage;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;

/** The folder of a dataset. Paths are relative to it and use {@code /}; the folder itself is {@code ""}. */
public interface Storage {
    /** The file that {@link #tryLock} may leave in the folder. */
    String LOCK_FILE = ".lock";

    /** Returns the folder as the user knows it, for messages. */
    String name();

    /** Returns the names in a folder, which are none if it does not exist. */
    List<String> list(String folder) throws IOException;

    /** Returns the size of each file that lies directly in one of these folders, by its path. */
    SortedMap<String, Long> sizes(Set<String> folders) throws IOException;

    /** Opens a file for reading, or throws {@link java.nio.file.NoSuchFileException}. */
    SeekableByteChannel open(String path) throws IOException;

    /** Returns all of a small file. */
    default byte[] read(String path) throws IOException {
        try (InputStream in = Channels.newInputStream(open(path))) {
            return in.readAllBytes();
        }
    }

    /**
     * Fills {@code target} from a position in a file, and fetches no more than that.
     *
     * @param fileBytes the file's size, which saves a store the request for it
     */
    default void readRange(String path, long fileBytes, long position, byte[] target) throws IOException {
        try (SeekableByteChannel file = open(path)) {
            if (Channels.newInputStream(file.position(position)).readNBytes(target, 0, target.length) < target.length) {
                throw new EOFException();
            }
        }
    }

    /** Returns whether a new file shows only once it is complete, as on an object store. It then needs no staging. */
    default boolean hasAtomicUploads() {
        return false;
    }

    /**
     * Gives a file new content, in one step that survives a power cut. If the caller stalls
     * here and loses its lock, the step fails once the next writer has emptied {@link Staging#FOLDER} or, {@linkplain
     * #hasAtomicUploads where nothing is staged}, has changed the file.
     */
    default void replace(String name, byte[] content) throws IOException {
        String staged = Staging.pathOf(name + "-" + UUID.randomUUID());
        try (OutputStream out = create(staged)) {
            out.write(content);
        }
        move(staged, name);
        sync("");
    }

    /** Starts a file, and the folders above it. Once the stream is closed, the bytes survive a power cut. */
    OutputStream create(String path) throws IOException;

    /** Renames a file in one step, replacing the target and making its folder if need be. */
    void move(String from, String to) throws IOException;

    /** Makes the names in a folder survive a power cut. */
    void sync(String folder) throws IOException;

    /** Deletes a file or an empty folder, if it exists. */
    void delete(String path) throws IOException;

    /** Takes the writer's lock, which ends with the process, or returns nothing if another writer has it. */
    Optional<Closeable> tryLock() throws IOException;
}
