package io.jarquet.queries.internal.output;

import io.jarquet.catalog.internal.engine.Scratch;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A file for results. It is written as a shell's {@code >} writes it, so it keeps its permissions, owner and links, but
 * only once the whole result is there: a command that fails leaves what was there before. It is never in the dataset.
 */
public final class OutputFile {
    private static final int MOST_LINKS = 40;

    /** Writes the whole of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /** Throws if {@link #write} is bound to, so that a command can find out before its long work. */
    public static void check(@Nullable Path dataset, Path file) {
        if (descriptorOf(file) >= 0 || isDevice(file)) {
            return;
        }
        try {
            Path target = Scratch.resolveOutside(dataset, followed(file));
            Path parent = target.getParent();
            if (parent == null || Files.isDirectory(target)) {
                throw new JarquetException(file + ": is a folder; name a file to write");
            } else if (!Files.isDirectory(parent)) {
                throw new JarquetException(file + ": cannot be written, because there is no folder " + parent);
            } else if (!Files.isWritable(Files.exists(target) ? target : parent)) {
                throw new JarquetException(file + ": cannot be written (permission denied); name another file");
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Returns the open file that a name such as {@code /dev/stdout} or {@code /dev/fd/3} means, or else -1. */
    public static int descriptorOf(Path file) {
        if (file.toString().equals("-")) {
            return 1;
        }
        try {
            String name = followed(file).toString();
            return isDescriptor(name) ? Integer.parseInt(name.substring(name.lastIndexOf('/') + 1)) : -1;
        } catch (IOException e) {
            return -1;
        }
    }

    public static void write(@Nullable Path dataset, Path file, Content content) {
        check(dataset, file);
        try {
            if (descriptorOf(file) >= 0 || isDevice(file)) {
                // The shell has already emptied a file that it opened with >, and has not one that it opened with >>.
                Path name = file.toString().equals("-") ? Path.of("/dev/stdout") : file;
                try (OutputStream out = buffered(Files.newOutputStream(name, StandardOpenOption.APPEND))) {
                    content.writeTo(out);
                }
                return;
            }
            try (FileChannel staged = stage(file)) {
                OutputStream out = buffered(Channels.newOutputStream(staged));
                content.writeTo(out);
                out.flush();
                try (OutputStream target = Files.newOutputStream(file)) {
                    Channels.newInputStream(staged.position(0)).transferTo(target);
                }
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Where the system allows it, the staged file has no name from the moment it is opened, so no kill can leave it. */
    private static FileChannel stage(Path file) throws IOException {
        Path folder = followed(file).getParent();
        Path staged = folder != null && Files.isWritable(folder)
                ? Files.createTempFile(folder, ".jarquet-", "")
                : Files.createTempFile("jarquet-", "");
        return FileChannel.open(
                staged, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Follows links, even to a file that is not there yet, but not from a descriptor to the file behind it. */
    private static Path followed(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0;
                links < MOST_LINKS && !isDescriptor(path.toString()) && Files.isSymbolicLink(path);
                links++) {
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private static boolean isDescriptor(String name) {
        return name.matches("/(dev|proc/self)/fd/\\d{1,9}");
    }

    private static boolean isDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }

    private static OutputStream buffered(OutputStream out) {
        return new BufferedOutputStream(out, 1 << 16);
    }

    private static JarquetException failure(Path file, IOException e) {
        return new JarquetException(file + ": cannot be written (" + StorageFailure.reason(e) + ")", e);
    }
}
