package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.storage.Storage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A disk that can fail at any chosen change, and that knows what a power cut would leave. */
final class MemoryStorage implements Storage {
    enum Failure {
        /** The change and all later ones fail, as when the process is killed. */
        KILLED,
        /** The same, and whatever had not been synced is lost. */
        POWER_CUT,
        /** Only that change fails, and the writer is left to clean up. */
        DISK_FULL,
        /** The change is made, and reports that it failed. */
        LOST_REPLY
    }

    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, byte[]> durable = new TreeMap<>();
    private final List<String> changes = new ArrayList<>();
    private Failure failure = Failure.KILLED;
    private int failAt = Integer.MAX_VALUE;
    private boolean isObjectStore;
    private Runnable beforeCommit = () -> {};

    /** Makes it a store whose uploads are atomic, and conditional when they replace a file. */
    MemoryStorage objectStore(boolean value) {
        isObjectStore = value;
        return this;
    }

    /** Runs something once, at the last moment before the manifest is replaced. The lock stops nobody. */
    void stallNextCommit(Runnable meanwhile) {
        beforeCommit = () -> {
            beforeCommit = () -> {};
            meanwhile.run();
        };
    }

    /** Returns a sound disk with what this one would hold after a restart. */
    synchronized MemoryStorage restarted() {
        MemoryStorage copy = new MemoryStorage().objectStore(isObjectStore);
        copy.files.putAll(failure == Failure.POWER_CUT ? durable : files);
        copy.durable.putAll(copy.files);
        return copy;
    }

    MemoryStorage failing(Failure kind, int change) {
        failure = kind;
        failAt = change;
        return this;
    }

    synchronized List<String> changes() {
        return List.copyOf(changes);
    }

    synchronized List<String> paths() {
        return List.copyOf(files.keySet());
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public synchronized List<String> list(String folder) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        return files.keySet().stream()
                .filter(path -> path.startsWith(prefix))
                .map(path -> path.substring(prefix.length()).replaceAll("/.*", ""))
                .distinct()
                .toList();
    }

    @Override
    public synchronized SortedMap<String, Long> sizes(Set<String> folders) {
        SortedMap<String, Long> sizes = new TreeMap<>();
        files.forEach((path, bytes) -> sizes.put(path, (long) bytes.length));
        sizes.keySet().removeIf(path -> !folders.contains(folderOf(path)));
        return sizes;
    }

    @Override
    public synchronized SeekableByteChannel open(String path) throws IOException {
        if (!files.containsKey(path)) {
            throw new NoSuchFileException(path);
        }
        return new SeekableInMemoryByteChannel(files.get(path));
    }

    @Override
    public boolean hasAtomicUploads() {
        return isObjectStore;
    }

    @Override
    public void replace(String name, byte[] content) throws IOException {
        if (!isObjectStore) {
            Storage.super.replace(name, content);
            return;
        }
        byte[] expected = files.get(name);
        stallIfCommitting(name);
        if (!Arrays.equals(files.get(name), expected)) {
            throw new IOException("precondition failed");
        }
        change("move " + name, () -> files.put(name, content));
    }

    private void stallIfCommitting(String name) {
        if (name.equals(Manifest.FILE_NAME)) {
            beforeCommit.run();
        }
    }

    @Override
    public OutputStream create(String path) throws IOException {
        if (!isObjectStore) {
            change("create " + path, () -> files.put(path, new byte[0]));
        }
        return new ByteArrayOutputStream() {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    change("write " + path, () -> files.put(path, toByteArray()));
                }
            }
        };
    }

    @Override
    public void move(String from, String to) throws IOException {
        stallIfCommitting(to);
        if (!paths().contains(from)) {
            throw new NoSuchFileException(from);
        }
        change("move " + to, () -> files.put(to, files.remove(from)));
    }

    @Override
    public void sync(String folder) throws IOException {
        change("sync " + folder, () -> {
            durable.keySet().removeIf(path -> folderOf(path).equals(folder));
            files.forEach((path, bytes) -> {
                if (folderOf(path).equals(folder)) {
                    durable.put(path, bytes);
                }
            });
        });
    }

    /** A deletion may reach the disk at once, which is the worst case. */
    @Override
    public synchronized void delete(String path) throws IOException {
        if (files.containsKey(path)) {
            change("delete " + path, () -> {
                files.remove(path);
                durable.remove(path);
            });
        }
    }

    @Override
    public Optional<Closeable> tryLock() throws IOException {
        change("lock", () -> files.put(LOCK_FILE, new byte[0]));
        return Optional.of(() -> {});
    }

    private synchronized void change(String description, Runnable action) throws IOException {
        int number = changes.size();
        changes.add(description);
        boolean lasting = failure == Failure.KILLED || failure == Failure.POWER_CUT;
        boolean fails = number == failAt || (lasting && number > failAt);
        if (!fails || failure == Failure.LOST_REPLY) {
            action.run();
        }
        if (fails) {
            throw new IOException("No space left on device");
        }
    }

    private static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
