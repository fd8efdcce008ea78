package io.jarquet.extract.internal.hadoop;

import io.jarquet.ingest.internal.walk.Addresses;
import io.jarquet.ingest.internal.walk.LocalPlace;
import io.jarquet.ingest.internal.walk.Place;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.jspecify.annotations.Nullable;

/** A file or folder on a Hadoop file system. One that came from a listing knows its status without a request. */
public final class HadoopPlace implements Place {
    private static final String HDFS_DEFAULT_PORT = ":8020";

    private final FileSystem fileSystem;
    private final Path path;
    private final @Nullable FileStatus listed;

    /** Shared by a folder and all that was listed below it, on an object store. */
    private volatile @Nullable ListedKeys keys;

    public HadoopPlace(FileSystem fileSystem, Path path) {
        // Parsing it again drops the final slash that a URI or a last ".." leaves.
        this(fileSystem, new Path(fileSystem.makeQualified(path).toString()), null);
    }

    private HadoopPlace(FileSystem fileSystem, Path path, @Nullable FileStatus listed) {
        this.fileSystem = fileSystem;
        this.path = path;
        this.listed = listed;
    }

    /** Spells each file system one way, since a file that has two names would count twice. */
    @Override
    public String text() {
        URI uri = path.toUri();
        String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
        String authority = Objects.requireNonNullElse(uri.getAuthority(), "");
        int hostAt = authority.lastIndexOf('@') + 1;
        String host = authority.substring(hostAt).toLowerCase(Locale.ROOT);
        if (scheme.equals("hdfs") && host.endsWith(HDFS_DEFAULT_PORT)) {
            host = host.substring(0, host.length() - HDFS_DEFAULT_PORT.length());
        }
        return Addresses.withoutPassword(scheme + "://" + authority.substring(0, hostAt) + host + uri.getPath());
    }

    @Override
    public String address() {
        return path.toString();
    }

    @Override
    public String name() {
        return path.getName();
    }

    @Override
    public Place folder() {
        return path.isRoot() ? this : new HadoopPlace(fileSystem, path.getParent(), null);
    }

    @Override
    public Status status() throws IOException {
        FileStatus file =
                listed != null && !listed.isSymlink() ? listed : Retries.send(() -> fileSystem.getFileStatus(path));
        return new Status(file.isDirectory(), file.isFile(), file.getLen(), file.getModificationTime(), null);
    }

    /** Sees through a mount table. */
    @Override
    public Place real() throws IOException {
        if (!isLink() && !(fileSystem instanceof ViewFileSystem && listed == null)) {
            return this;
        }
        Path target = Retries.send(() -> fileSystem.resolvePath(path));
        if ("file".equals(target.toUri().getScheme())) {
            return new LocalPlace(java.nio.file.Path.of(target.toUri())).real();
        }
        return new HadoopPlace(target.getFileSystem(fileSystem.getConf()), target);
    }

    @Override
    public Place inRealFolder() throws IOException {
        return real();
    }

    @Override
    public Place normalized() {
        return this;
    }

    @Override
    public SortedMap<String, Place> list() throws IOException {
        if (keys == null && Uploads.areAtomic(fileSystem, path)) {
            keys = new ListedKeys(fileSystem, path);
        }
        ListedKeys shared = keys;
        SortedMap<String, Place> children = new TreeMap<>();
        for (FileStatus child : Retries.send(() -> fileSystem.listStatus(path))) {
            if (child.getPath().toUri().getPath().equals(path.toUri().getPath())) {
                throw new IOException("it is no longer a folder");
            }
            String name = child.getPath().getName();
            var place = new HadoopPlace(fileSystem, resolve(name), child);
            if (shared != null) {
                shared.add(child);
                place.keys = shared;
            }
            children.put(name, place);
        }
        return children;
    }

    @Override
    public void forEachUnreachable(Predicate<String> wanted, Consumer<String> paths) throws IOException {
        ListedKeys shared = keys;
        if (shared != null) {
            shared.forEachOther(wanted, paths);
        }
    }

    @Override
    public @Nullable Place child(String name) {
        Path child = resolve(name);
        try {
            return new HadoopPlace(fileSystem, child, Retries.send(() -> fileSystem.getFileStatus(child)));
        } catch (NoSuchFileException e) {
            return null;
        } catch (IOException e) {
            // It may be there. Whoever asks for its status meets the failure, and reports it.
            return new HadoopPlace(fileSystem, child, null);
        }
    }

    /** Hadoop would take a colon in a bare name for the end of a scheme. */
    private Path resolve(String name) {
        return new Path(path, new Path(null, null, "./" + name));
    }

    @Override
    public boolean isLink() {
        return listed != null && listed.isSymlink();
    }

    @Override
    public boolean isMissing() {
        return folder().child(name()) == null;
    }

    @Override
    public SeekableByteChannel open() throws IOException {
        return new RangeChannel(fileSystem, path);
    }

    @Override
    public String toString() {
        return Addresses.withoutPassword(address());
    }
}
