package io.jarquet.extract.internal.hadoop;

import io.jarquet.dataset.internal.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Options.OpenFileOptions;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIOException;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.web.WebHdfsFileSystem;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;

/** A folder on a Hadoop file system. Once it has taken the lock, it changes nothing unless it still holds it. */
public final class HadoopStorage implements Storage {
    private static final Duration LEASE = Duration.ofMinutes(1);

    /** Starts the name of a file that has been moved aside, and that stands for the original until that is back. */
    private static final String ASIDE = ".replaced-";

    private final FileSystem fileSystem;
    private final Path root;
    private final String name;
    private final Duration leaseLength;
    private final boolean hasAtomicUploads;
    private volatile @Nullable Lease lease;

    /** Uses the folder {@code root}, which messages call {@code name}. */
    public HadoopStorage(FileSystem fileSystem, Path root, String name) throws IOException {
        this(fileSystem, root, name, LEASE);
    }

    HadoopStorage(FileSystem fileSystem, Path root, String name, Duration leaseLength) throws IOException {
        // The manifest has checksums, and Hadoop's .crc files would be left stale by a local scan of a copy.
        this.fileSystem = fileSystem instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : fileSystem;
        // Parsing it again drops the final slash that a URI or a last ".." leaves.
        this.root = new Path(fileSystem.makeQualified(root).toString());
        this.name = name;
        this.leaseLength = leaseLength;
        this.hasAtomicUploads = Uploads.areAtomic(this.fileSystem, this.root);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return List.copyOf(children(folder).keySet());
    }

    private SortedMap<String, FileStatus> children(String folder) throws IOException {
        Path path = resolve(folder);
        SortedMap<String, FileStatus> children = new TreeMap<>();
        try {
            for (FileStatus file : fileSystem.listStatus(path)) {
                String found = file.getPath().getName();
                if (file.getPath().depth() == path.depth()) {
                    throw new NotDirectoryException(folder.isEmpty() ? name : name + "/" + folder);
                } else if (found.startsWith(ASIDE)) {
                    children.putIfAbsent(found.substring(ASIDE.length()), file);
                } else if (!found.startsWith(Lease.PREFIX)) {
                    children.put(found, file);
                }
            }
        } catch (FileNotFoundException e) {
            children.clear();
        }
        return children;
    }

    @Override
    public SortedMap<String, Long> sizes(Set<String> folders) throws IOException {
        SortedMap<String, Long> sizes = new TreeMap<>();
        if (hasAtomicUploads) {
            // An object store has no folders, and lists a thousand files of any depth in one request.
            for (var files = fileSystem.listFiles(root, true); files.hasNext(); ) {
                FileStatus file = files.next();
                String path = root.toUri().relativize(file.getPath().toUri()).getPath();
                if (folders.contains(path.substring(0, Math.max(0, path.lastIndexOf('/'))))) {
                    sizes.put(path, file.getLen());
                }
            }
            return sizes;
        }
        for (String folder : folders) {
            children(folder).forEach((child, file) -> {
                if (!file.isDirectory()) {
                    sizes.put(folder.isEmpty() ? child : folder + "/" + child, file.getLen());
                }
            });
        }
        return sizes;
    }

    @Override
    public SeekableByteChannel open(String path) throws IOException {
        Path file = resolve(path);
        for (Path candidate : List.of(file, aside(file))) {
            try {
                FileStatus status = fileSystem.getFileStatus(candidate);
                // A reader wants a few columns of a large file, and a small one costs less in one request.
                return status.getLen() <= RangeChannel.RANGE_BYTES
                        ? new RangeChannel(fileSystem, candidate, status)
                        : new StreamChannel(fileSystem.open(candidate), status.getLen());
            } catch (FileNotFoundException ignored) {
                // It may have been moved aside.
            }
        }
        throw new NoSuchFileException(name + "/" + path);
    }

    @Override
    public void readRange(String path, long fileBytes, long position, byte[] target) throws IOException {
        boolean isFilled = Retries.send(() -> {
            try (FSDataInputStream stream = FutureIO.awaitFuture(fileSystem
                    .openFile(resolve(path))
                    .optLong(OpenFileOptions.FS_OPTION_OPENFILE_LENGTH, fileBytes)
                    .opt(
                            OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY,
                            OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY_RANDOM)
                    .build())) {
                stream.readFully(position, target);
                return true;
            } catch (EOFException cutShort) {
                return false;
            }
        });
        if (!isFilled) {
            throw new EOFException();
        }
    }

    @Override
    public boolean hasAtomicUploads() {
        return hasAtomicUploads;
    }

    @Override
    public void replace(String file, byte[] content) throws IOException {
        if (!hasAtomicUploads) {
            Storage.super.replace(file, content);
            return;
        }
        // The renewal comes after the condition is fixed, and so shows that no other writer had come by then.
        try (OutputStream out = guarded(Uploads.startIfUnchanged(fileSystem, resolve(file)), this::renewLock)) {
            out.write(content);
        } catch (PathIOException e) {
            // A connector repeats a request whose answer was lost, and its own first attempt then fails the condition.
            if (!Arrays.equals(read(file), content)) {
                renewLock();
                throw e;
            }
        }
    }

    @Override
    public OutputStream create(String path) throws IOException {
        confirmLock();
        return guarded(Uploads.start(fileSystem, resolve(path)), this::confirmLock);
    }

    private static OutputStream guarded(FSDataOutputStream stream, LockCheck check) {
        return new BufferedOutputStream(stream, 1 << 16) {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    finish(this, stream, check);
                }
            }
        };
    }

    /** On an object store it is closing that writes the file, perhaps long after the lock has passed to another writer. */
    private static void finish(OutputStream buffer, FSDataOutputStream stream, LockCheck check) throws IOException {
        try (stream) {
            try {
                buffer.flush();
                check.run();
            } catch (IOException e) {
                if (stream.hasCapability(StreamCapabilities.ABORTABLE_STREAM)) {
                    stream.abort();
                }
                throw e;
            }
            if (stream.hasCapability(StreamCapabilities.HSYNC)) {
                stream.hsync();
            }
        }
    }

    @Override
    public void move(String from, String to) throws IOException {
        Path source = resolve(from);
        Path target = resolve(to);
        if (fileSystem.exists(target)) {
            renewLock();
            renameOver(source, target);
        } else {
            confirmLock();
            fileSystem.mkdirs(target.getParent());
            rename(source, target);
        }
    }

    @SuppressWarnings("deprecation") // WebHDFS has its atomic rename from a method that is deprecated in FileSystem.
    private void renameOver(Path source, Path target) throws IOException {
        if (fileSystem instanceof DistributedFileSystem hdfs) {
            hdfs.rename(source, target, Options.Rename.OVERWRITE);
        } else if (fileSystem instanceof WebHdfsFileSystem hdfs) {
            hdfs.rename(source, target, Options.Rename.OVERWRITE);
        } else {
            Path aside = aside(target);
            fileSystem.delete(aside, false);
            rename(target, aside);
            rename(source, target);
            fileSystem.delete(aside, false);
        }
    }

    private void rename(Path source, Path target) throws IOException {
        if (!fileSystem.rename(source, target)) {
            throw new IOException("cannot rename " + source.getName() + " to " + target.getName());
        }
    }

    @Override
    public void sync(String folder) {
        // A server has made a change of names durable by the time that it answers.
    }

    @Override
    public void delete(String path) throws IOException {
        confirmLock();
        fileSystem.delete(resolve(path), false);
    }

    /** Takes the lock, which ends a minute after its process. Finding out whether a holder lives may take that long. */
    @Override
    public Optional<Closeable> tryLock() throws IOException {
        Optional<Lease> taken = Lease.acquire(fileSystem, root, leaseLength);
        if (taken.isEmpty()) {
            return Optional.empty();
        }
        try {
            restoreWhatIsAside();
        } catch (IOException | RuntimeException e) {
            taken.get().close();
            throw e;
        }
        lease = taken.get();
        return Optional.of(taken.get());
    }

    private void restoreWhatIsAside() throws IOException {
        for (FileStatus file :
                fileSystem.listStatus(root, path -> path.getName().startsWith(ASIDE))) {
            Path original = resolve(file.getPath().getName().substring(ASIDE.length()));
            if (fileSystem.exists(original)) {
                fileSystem.delete(file.getPath(), false);
            } else {
                rename(file.getPath(), original);
            }
        }
    }

    private interface LockCheck {
        void run() throws IOException;
    }

    private void confirmLock() throws IOException {
        Lease held = lease;
        if (held != null) {
            held.confirm();
        }
    }

    private void renewLock() throws IOException {
        Lease held = lease;
        if (held != null) {
            held.renew();
        }
    }

    private Path resolve(String path) {
        return path.isEmpty() ? root : new Path(root, path);
    }

    private static Path aside(Path file) {
        return new Path(file.getParent(), ASIDE + file.getName());
    }
}
