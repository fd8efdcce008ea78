package io.jarquet.maven.internal.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.jarquet.maven.internal.coordinates.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.eclipse.aether.internal.impl.checksum.Sha1ChecksumAlgorithmFactory;
import org.eclipse.aether.internal.impl.checksum.Sha256ChecksumAlgorithmFactory;
import org.eclipse.aether.spi.connector.checksum.ChecksumAlgorithmFactory;
import org.eclipse.aether.spi.connector.checksum.ChecksumAlgorithmHelper;

/** Brings files into the folder, each once, however many threads want it. Only a checked file gets its real name. */
final class Downloads {
    final LongAdder downloaded = new LongAdder();
    final LongAdder bytes = new LongAdder();
    final LongAdder present = new LongAdder();
    final LongAdder unchecked = new LongAdder();

    private final Path folder;
    private final Path scratch;
    private final List<Remote> remotes;
    private final FetchList list;
    private final Map<RepositoryFile, CompletableFuture<Optional<Unavailable>>> outcomes = new ConcurrentHashMap<>();

    /** @param scratch a folder on the same file system, for what is not yet checked */
    Downloads(Path folder, Path scratch, List<Remote> remotes, FetchList list) {
        this.folder = folder;
        this.scratch = scratch;
        this.remotes = remotes;
        this.list = list;
    }

    /** Returns where the file is, once it is there. */
    Path get(RepositoryFile file) throws Unavailable {
        if (!file.isValid()) {
            throw new Unavailable("no file can have these coordinates", true);
        }
        var mine = new CompletableFuture<Optional<Unavailable>>();
        var earlier = outcomes.putIfAbsent(file, mine);
        if (earlier == null) {
            try {
                bring(file);
                mine.complete(Optional.empty());
            } catch (Unavailable e) {
                mine.complete(Optional.of(e));
            } catch (IOException | InvalidPathException e) {
                mine.complete(Optional.of(new Unavailable("it cannot be written (" + e + ")", false)));
            } catch (RuntimeException | Error e) {
                mine.completeExceptionally(e);
            }
        }
        Optional<Unavailable> failure = (earlier == null ? mine : earlier).join();
        if (failure.isPresent()) {
            throw failure.get();
        }
        return file.in(folder);
    }

    /** Returns the versions that any repository lists. If one fails, the latest may be there, so none are given. */
    List<String> versions(Library library) throws Unavailable {
        if (!RepositoryFile.isValid(library)) {
            throw new Unavailable("no file can have these coordinates", true);
        }
        List<String> versions = new ArrayList<>();
        List<Unavailable> absences = new ArrayList<>();
        for (Remote remote : remotes) {
            Path listing = newScratchFile();
            try {
                versions.addAll(remote.versions(library, listing));
            } catch (Unavailable e) {
                if (!e.isAbsent()) {
                    throw e;
                }
                absences.add(e);
            } finally {
                listing.toFile().delete();
            }
        }
        if (absences.size() == remotes.size()) {
            throw all(absences);
        }
        return versions;
    }

    private void bring(RepositoryFile file) throws Unavailable, IOException {
        Path target = file.in(folder);
        Path sha1 = target.resolveSibling(target.getFileName() + ".sha1");
        String locked = list.sha256(file);
        if (Files.isRegularFile(target) && (locked != null ? locked.equals(sha256(target)) : agrees(target, sha1))) {
            present.increment();
            return;
        }
        List<Unavailable> failures = new ArrayList<>();
        for (Remote remote : remotes) {
            Path part = newScratchFile();
            try {
                boolean checked = remote.download(file, part);
                if (locked != null && !locked.equals(sha256(part))) {
                    throw new Unavailable(
                            "its SHA-256 checksum is " + sha256(part) + ", not the list's, so it was not kept", false);
                }
                Files.createDirectories(target.getParent());
                Files.writeString(sha1, hash(part, new Sha1ChecksumAlgorithmFactory()));
                bytes.add(Files.size(part));
                Files.move(part, target, ATOMIC_MOVE);
                downloaded.increment();
                unchecked.add(checked || locked != null ? 0 : 1);
                return;
            } catch (Unavailable e) {
                failures.add(e);
            } finally {
                Files.deleteIfExists(part);
            }
        }
        throw all(failures);
    }

    private Path newScratchFile() {
        return scratch.resolve(UUID.randomUUID() + ".part");
    }

    private static Unavailable all(List<Unavailable> failures) {
        return new Unavailable(
                String.join("; ", failures.stream().map(Unavailable::getMessage).toList()),
                failures.stream().allMatch(Unavailable::isAbsent));
    }

    /** A file that something else put there may have no checksum beside it, and is then taken as it is. */
    private static boolean agrees(Path file, Path sha1) throws IOException {
        return !Files.isRegularFile(sha1)
                || Files.readString(sha1, ISO_8859_1)
                        .toLowerCase(Locale.ROOT)
                        .contains(hash(file, new Sha1ChecksumAlgorithmFactory()));
    }

    private static String sha256(Path file) throws IOException {
        return hash(file, new Sha256ChecksumAlgorithmFactory());
    }

    private static String hash(Path file, ChecksumAlgorithmFactory algorithm) throws IOException {
        return ChecksumAlgorithmHelper.calculate(file.toFile(), List.of(algorithm))
                .values()
                .iterator()
                .next();
    }
}
