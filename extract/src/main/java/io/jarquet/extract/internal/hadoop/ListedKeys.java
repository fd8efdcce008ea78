package io.jarquet.extract.internal.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DigestMap;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MD5Hash;
import org.jspecify.annotations.Nullable;

/**
 * The files that the listings of an object store's folders have shown. Those listings drop a key such as {@code d//a.jar}.
 * A flat listing has it, as {@code d/a.jar}, so the difference between the two is what a walk has missed.
 */
final class ListedKeys {
    private final FileSystem fileSystem;
    private final Path root;
    private final DigestMap listed = new DigestMap();

    ListedKeys(FileSystem fileSystem, Path root) {
        this.fileSystem = fileSystem;
        this.root = root;
    }

    void add(FileStatus file) {
        if (file.isFile()) {
            listed.putIfAbsent(digest(file), 1);
        }
    }

    /** Hands over the paths below the root that were missed. One that a sound file has too gets a doubled slash. */
    void forEachOther(Predicate<String> wanted, Consumer<String> paths) throws IOException {
        Set<String> reported = new HashSet<>();
        var files = Retries.send(() -> fileSystem.listFiles(root, true));
        while (Retries.send(files::hasNext)) {
            FileStatus file = files.next();
            String path = root.toUri().relativize(file.getPath().toUri()).getPath();
            if (wasListed(file) || !wanted.test(path) || !reported.add(path)) {
                continue;
            }
            FileStatus reachable = statusOf(file.getPath());
            // If that path has a file which was not listed either, it has merely been written since the walk.
            if (reachable == null) {
                paths.accept(path);
            } else if (wasListed(reachable)) {
                int name = path.lastIndexOf('/') + 1;
                paths.accept((name == 0 ? "./" : path.substring(0, name)) + "/" + path.substring(name));
            }
        }
    }

    private @Nullable FileStatus statusOf(Path path) throws IOException {
        try {
            return Retries.send(() -> fileSystem.getFileStatus(path));
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private boolean wasListed(FileStatus file) {
        return listed.get(digest(file)) != DigestMap.ABSENT;
    }

    /** The time is left out, since a store may give it more exactly in a listing than for one file. */
    private static byte[] digest(FileStatus file) {
        String etag = file instanceof EtagSource source ? source.getEtag() : "";
        String identity = file.getPath().toUri().getPath() + "\0" + file.getLen() + "\0" + etag;
        return MD5Hash.digest(identity.getBytes(UTF_8)).getDigest();
    }
}
