package io.jarquet.catalog.internal.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of a dataset's index, on this machine or another. The methods from {@link #tryLock} on are an indexer's. */
public interface IndexFolder {
    /** The folder's name in the dataset. */
    String NAME = "index";

    /** Returns the folder as the user knows it, for messages. */
    String name();

    /** Returns where DuckDB reads and writes the files. */
    Path path();

    /** Returns the text of the manifest, or null if there is none. */
    @Nullable
    String readManifest();

    /** Returns whether a file is as it was written, as far as a quick look tells. */
    boolean isSound(IndexFile file);

    /** Reads all of a file. */
    boolean hasItsChecksum(IndexFile file);

    /** Makes the files of one model ready for DuckDB to name. If that fails, one may no longer be {@link #isSound}. */
    void offer(List<IndexFile> files);

    Optional<Closeable> tryLock() throws IOException;

    /** Returns a file as the next manifest should describe it, or nothing if it must be made again. */
    Optional<IndexFile> recheck(IndexFile file) throws IOException;

    /** Takes in a file that has been written in {@link #path}. */
    void publish(IndexFile file) throws IOException;

    /** Replaces the manifest in one step. */
    void replaceManifest(String text) throws IOException;

    List<String> list() throws IOException;

    void delete(String name) throws IOException;
}
