package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.Source;
import java.io.IOException;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A file or folder on some file system: all that a walk needs of one. Its {@code toString} is for messages. */
public interface Place extends Source {
    /** What a place is, with links followed. The time is in milliseconds since 1970. */
    record Status(
            boolean isFolder,
            boolean isRegularFile,
            long size,
            long modified,
            @Nullable Object fileKey) {}

    /** Returns the absolute path or URI, with slashes, as a dataset stores it. */
    String text();

    /** Returns a URI by which another process finds the same place. */
    String address();

    /** Returns the last name, which is empty for the top of a file system. */
    String name();

    /** Returns the folder that holds this place. The top of a file system holds itself. */
    Place folder();

    Status status() throws IOException;

    /** Returns the same place, reached through no link. */
    Place real() throws IOException;

    /** Returns the same name in the real folder. */
    Place inRealFolder() throws IOException;

    /** Returns the place without {@code .} and {@code ..}, with no link resolved. */
    Place normalized();

    /** Returns all that is in this folder, by name, or fails. */
    SortedMap<String, Place> list() throws IOException;

    /**
     * Follows a walk of this folder, and hands over the path of each wanted file that no listing shows and that cannot be
     * opened. Only an object store has such files: its keys, such as {@code d//a.jar}, need not be paths.
     */
    default void forEachUnreachable(Predicate<String> wanted, Consumer<String> paths) throws IOException {}

    /** Looks up a name without listing the folder, which would be once per file for {@code lib/*.jar}. */
    @Nullable
    Place child(String name);

    boolean isLink();

    /** Returns whether it is certain that nothing is here. */
    boolean isMissing();
}
