package io.jarquet.catalog.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.index.IndexFile;
import io.jarquet.catalog.internal.index.IndexFolder;
import io.jarquet.catalog.internal.index.IndexManifest;
import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The index of a remote dataset. An indexer writes each file on this machine, uploads it, and goes on reading its copy. */
public final class RemoteIndex implements IndexFolder {
    private static final String MANIFEST = NAME + "/" + IndexManifest.FILE_NAME;

    private final Storage remote;
    private final @Nullable Pager pager;
    private final Set<String> writtenHere = new HashSet<>();
    private @Nullable Map<String, Long> sizes;

    /** Opens an index only to describe or check it. */
    public RemoteIndex(Storage remote) {
        this.remote = remote;
        this.pager = null;
    }

    public RemoteIndex(Pager pager) {
        this.remote = pager.remote();
        this.pager = pager;
    }

    @Override
    public String name() {
        return remote.name().replaceFirst("/*$", "/") + NAME;
    }

    @Override
    public Path path() {
        return pager == null ? Path.of(NAME) : pager.folder().resolve(NAME);
    }

    @Override
    public @Nullable String readManifest() {
        try {
            return new String(remote.read(MANIFEST), UTF_8);
        } catch (NoSuchFileException e) {
            return null;
        } catch (IOException e) {
            // To go on without the index would fetch whole tables, from a server that is in trouble.
            throw StorageFailure.reading(remote, MANIFEST, e);
        }
    }

    @Override
    public boolean isSound(IndexFile file) {
        if (pager != null) {
            return !pager.isLost(checked(file));
        }
        try {
            if (sizes == null) {
                sizes = remote.sizes(Set.of(NAME));
            }
            return Objects.equals(sizes.get(checked(file).path()), file.bytes());
        } catch (IOException e) {
            throw StorageFailure.reading(remote, NAME, e);
        }
    }

    @Override
    public boolean hasItsChecksum(IndexFile file) {
        try {
            return checked(file).copy(remote, OutputStream.nullOutputStream()).isEmpty();
        } catch (NoSuchFileException e) {
            return false;
        } catch (IOException e) {
            throw StorageFailure.reading(remote, checked(file).path(), e);
        }
    }

    @Override
    public void offer(List<IndexFile> files) {
        if (pager != null) {
            pager.offer(files.stream()
                    .filter(file -> !writtenHere.contains(file.path()))
                    .map(RemoteIndex::checked)
                    .toList());
        }
    }

    /** The dataset's own lock is the only one that a remote folder has. */
    @Override
    public Optional<Closeable> tryLock() throws IOException {
        Files.createDirectories(path());
        return remote.tryLock();
    }

    @Override
    public Optional<IndexFile> recheck(IndexFile file) {
        return Optional.of(file).filter(this::hasItsChecksum);
    }

    @Override
    public void publish(IndexFile file) throws IOException {
        try (OutputStream out = remote.create(checked(file).path())) {
            Files.copy(path().resolve(file.path()), out);
        }
        writtenHere.add(file.path());
    }

    @Override
    public void replaceManifest(String text) throws IOException {
        remote.replace(MANIFEST, text.getBytes(UTF_8));
        if (!remote.hasAtomicUploads() && remote.list(Staging.FOLDER).isEmpty()) {
            remote.delete(Staging.FOLDER);
        }
    }

    @Override
    public List<String> list() throws IOException {
        return remote.list(NAME);
    }

    @Override
    public void delete(String name) throws IOException {
        remote.delete(NAME + "/" + name);
        if (writtenHere.remove(name)) {
            Files.delete(path().resolve(name));
        }
    }

    private static CheckedFile checked(IndexFile file) {
        return new CheckedFile(NAME + "/" + file.path(), file.bytes(), file.crc32c(), file.blockCrc32c());
    }
}
