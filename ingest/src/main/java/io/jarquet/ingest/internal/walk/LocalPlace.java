package io.jarquet.ingest.internal.walk;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A file or folder that the operating system can reach. */
public record LocalPlace(Path path) implements Place {
    @Override
    public String text() {
        return PathText.of(path.toAbsolutePath());
    }

    @Override
    public String address() {
        return path.toUri().toString();
    }

    @Override
    public String name() {
        return path.getFileName() == null ? "" : PathText.nameOf(path);
    }

    @Override
    public LocalPlace folder() {
        Path absolute = path.toAbsolutePath();
        return new LocalPlace(Objects.requireNonNullElse(absolute.getParent(), absolute));
    }

    @Override
    public Status status() throws IOException {
        var file = Files.readAttributes(path, BasicFileAttributes.class);
        return new Status(
                file.isDirectory(),
                file.isRegularFile(),
                file.size(),
                file.lastModifiedTime().toMillis(),
                file.fileKey());
    }

    @Override
    public Place real() throws IOException {
        return new LocalPlace(path.toRealPath());
    }

    @Override
    public Place inRealFolder() throws IOException {
        return new LocalPlace(folder().path.toRealPath().resolve(path.getFileName()));
    }

    @Override
    public Place normalized() {
        return new LocalPlace(path.toAbsolutePath().normalize());
    }

    @Override
    public SortedMap<String, Place> list() throws IOException {
        SortedMap<String, Place> children = new TreeMap<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            for (Path child : listing) {
                children.put(PathText.nameOf(child), new LocalPlace(child));
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return children;
    }

    @Override
    public @Nullable Place child(String name) {
        try {
            Path child = PathText.resolve(path, name);
            return Files.exists(child) ? new LocalPlace(child) : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    @Override
    public boolean isLink() {
        return Files.isSymbolicLink(path);
    }

    @Override
    public boolean isMissing() {
        return Files.notExists(path);
    }

    @Override
    public SeekableByteChannel open() throws IOException {
        return Files.newByteChannel(path);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
