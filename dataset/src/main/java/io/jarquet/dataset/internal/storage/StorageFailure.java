package io.jarquet.dataset.internal.storage;

import io.jarquet.schema.JarquetException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Puts a failed file operation into words. */
public final class StorageFailure {
    /** The advice for a damaged dataset. One file from a copy would not do: it may be of another commit. */
    public static final String REMEDY = "restore the whole folder from a copy, or scan into a new folder";

    private StorageFailure() {}

    public static JarquetException writing(Storage storage, IOException cause) {
        return new JarquetException(
                "%s: cannot write the dataset (%s); nothing that was committed is lost, so put that right and run the same command again"
                        .formatted(storage.name(), reason(cause)),
                cause);
    }

    public static JarquetException reading(Storage storage, String path, IOException cause) {
        return new JarquetException(
                "%s: cannot read %s (%s); `jarquet verify` lists all damage"
                        .formatted(storage.name(), path, reason(cause)),
                cause);
    }

    /** Returns the cause in words. NIO gives the commonest ones only as a type, with a path for a message. */
    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is a file, not a folder";
        } else if (cause instanceof EOFException) {
            return "it ends too soon";
        } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        // The message of a remote failure goes on with the server's stack trace.
        return Objects.requireNonNullElse(cause.getMessage(), "")
                .lines()
                .findFirst()
                .orElse(cause.toString());
    }
}
