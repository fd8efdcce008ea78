package io.jarquet.extract.internal.hadoop;

import io.jarquet.dataset.internal.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.web.WebHdfsFileSystem;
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
    private volatile @Nullable Lease lease;

    /** Uses the folder {@code root}, which messages call {@code name}. */
    public HadoopStorage(FileSystem fileSystem, Path root, String name) {
        this(fileSystem, root, name, LEASE);
    }

    HadoopStorage(FileSystem fileSystem, Path root, String name, Duration leaseLength) {
        // The manifest has checksums, and Hadoop's .crc files would be left stale by a local scan of a copy.
        this.fileSystem = fileSystem instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : fileSystem;
        // Parsing it again drops the final slash that a URI or a last ".." leaves.
        this.root = new Path(fileSystem.makeQualified(root).toString());
        this.name = name;
        this.leaseLength = leaseLength;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        Path path = resolve(folder);
        var names = new TreeSet<String>();
        try {
            for (FileStatus file : fileSystem.listStatus(path)) {
                String found = file.getPath().getName();
                if (file.getPath().depth() == path.depth()) {
                    throw new NotDirectoryException(folder.isEmpty() ? name : name + "/" + folder);
                } else if (!found.startsWith(Lease.PREFIX)) {
                    names.add(found.startsWith(ASIDE) ? found.substring(ASIDE.length()) : found);
                }
            }
        } catch (FileNotFoundException e) {
            return List.of();
        }
        return List.copyOf(names);
    }

    @Override
    public SeekableByteChannel open(String path) throws IOException {
        Path file = resolve(path);
        for (Path candidate : List.of(file, aside(file))) {
            try {
                long size = fileSystem.getFileStatus(candidate).getLen();
                return new StreamChannel(fileSystem.open(candidate), size);
            } catch (FileNotFoundException ignored) {
                // It may have been moved aside.
            }
        }
        throw new NoSuchFileException(name + "/" + path);
    }

    @Override
    public OutputStream create(String path) throws IOException {
        confirmLock();
        FSDataOutputStream stream = fileSystem.create(resolve(path), true);
        return new BufferedOutputStream(stream, 1 << 16) {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    finish(this, stream);
                }
            }
        };
    }

    /** On an object store it is closing that writes the file, perhaps over that of the lock's next holder. */
    private void finish(OutputStream buffer, FSDataOutputStream stream) throws IOException {
        try (stream) {
            try {
                buffer.flush();
                confirmLock();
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
        Lease held = lease;
        if (fileSystem.exists(target)) {
            if (held != null) {
                held.renew();
            }
            replace(from, to);
        } else {
            confirmLock();
            fileSystem.mkdirs(target.getParent());
            rename(source, target);
        }
    }

    @SuppressWarnings("deprecation") // WebHDFS has its atomic rename from a method that is deprecated in FileSystem.
    private void replace(String from, String to) throws IOException {
        Path source = resolve(from);
        Path target = resolve(to);
        if (fileSystem instanceof DistributedFileSystem hdfs) {
            hdfs.rename(source, target, Options.Rename.OVERWRITE);
        } else if (fileSystem instanceof WebHdfsFileSystem hdfs) {
            hdfs.rename(source, target, Options.Rename.OVERWRITE);
        } else if (fileSystem.hasPathCapability(target, CommonPathCapabilities.ABORTABLE_STREAM)) {
            // A write that can be called off shows only when it is complete, so it is the atomic step.
            byte[] content;
            try (InputStream in = fileSystem.open(source)) {
                content = in.readAllBytes();
            }
            try (OutputStream out = create(to)) {
                out.write(content);
            }
            fileSystem.delete(source, false);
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

    private void confirmLock() throws IOException {
        Lease held = lease;
        if (held != null) {
            held.confirm();
        }
    }

    private Path resolve(String path) {
        return path.isEmpty() ? root : new Path(root, path);
    }

    private static Path aside(Path file) {
        return new Path(file.getParent(), ASIDE + file.getName());
    }
}
