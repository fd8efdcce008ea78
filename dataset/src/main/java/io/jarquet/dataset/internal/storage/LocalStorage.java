package io.jarquet.dataset.internal.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder that the operating system can reach. */
public final class LocalStorage implements Storage {
    /**
     * The lock files that this process holds. POSIX drops a process's lock when it closes any descriptor of the file,
     * so a second writer in the same JVM must be turned away before it opens one.
     */
    private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

    private final Path root;

    public LocalStorage(Path root) {
        this.root = root;
    }

    @Override
    public String name() {
        return root.toString();
    }

    @Override
    public List<String> list(String folder) throws IOException {
        try (Stream<Path> files = Files.list(root.resolve(folder))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    @Override
    public SortedMap<String, Long> sizes(Set<String> folders) throws IOException {
        SortedMap<String, Long> sizes = new TreeMap<>();
        for (String folder : folders) {
            for (String name : list(folder)) {
                String path = folder.isEmpty() ? name : folder + "/" + name;
                try {
                    var file = Files.readAttributes(root.resolve(path), BasicFileAttributes.class);
                    if (!file.isDirectory()) {
                        sizes.put(path, file.size());
                    }
                } catch (NoSuchFileException ignored) {
                    // A writer has deleted it since the listing.
                }
            }
        }
        return sizes;
    }

    @Override
    public SeekableByteChannel open(String path) throws IOException {
        return FileChannel.open(root.resolve(path));
    }

    @Override
    public OutputStream create(String path) throws IOException {
        FileChannel channel = FileChannel.open(withParent(path), CREATE, TRUNCATE_EXISTING, WRITE);
        return new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
            @Override
            public void close() throws IOException {
                if (channel.isOpen()) {
                    try (channel) {
                        flush();
                        channel.force(true);
                    }
                }
            }
        };
    }

    @Override
    public void move(String from, String to) throws IOException {
        Files.move(root.resolve(from), withParent(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void sync(String folder) throws IOException {
        // Windows cannot open a folder, and its file systems journal renames.
        if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(root.resolve(folder), READ)) {
                channel.force(true);
            }
        }
    }

    @Override
    public void delete(String path) throws IOException {
        Files.deleteIfExists(root.resolve(path));
    }

    @Override
    public Optional<Closeable> tryLock() throws IOException {
        makeFolder(root);
        Path file = root.toRealPath().resolve(LOCK_FILE);
        if (!LOCKED.add(file)) {
            return Optional.empty();
        }
        boolean held = false;
        try {
            FileChannel channel = FileChannel.open(file, CREATE, WRITE);
            try {
                held = channel.tryLock() != null;
            } finally {
                if (!held) {
                    channel.close();
                }
            }
            return held ? Optional.of(() -> release(channel, file)) : Optional.empty();
        } finally {
            if (!held) {
                LOCKED.remove(file);
            }
        }
    }

    private static void release(FileChannel channel, Path file) throws IOException {
        try {
            channel.close();
        } finally {
            LOCKED.remove(file);
        }
    }

    private Path withParent(String path) throws IOException {
        makeFolder(root.resolve(path.substring(0, path.lastIndexOf('/') + 1)));
        return root.resolve(path);
    }

    private static void makeFolder(Path folder) throws IOException {
        // Before JDK 19, createDirectories refuses a symbolic link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
