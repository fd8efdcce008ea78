package io.jarquet.maven.internal.fetch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.jarquet.maven.Fetch;
import io.jarquet.maven.FetchSummary;
import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.coordinates.Versions;
import io.jarquet.maven.internal.graph.Repository;
import io.jarquet.maven.internal.graph.Resolution;
import io.jarquet.maven.internal.graph.Resolved;
import io.jarquet.maven.internal.model.EffectivePom;
import io.jarquet.maven.internal.model.PomSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/**
 * Turns the lines of a list into files. Parents and BOMs arrive because the model builder asks for them, so the folder
 * ends up with exactly the POMs that its effective models need. Repositories that a POM names are never asked.
 */
final class Errands implements PomSource {
    /** Each thread has at most one request open. */
    private static final int CONNECTIONS = 4;

    private static final long PROGRESS_MILLIS = 100;

    /** Any other packaging, such as {@code bundle} or {@code maven-plugin}, makes a jar. */
    private static final Set<String> OWN_EXTENSIONS = Set.of("pom", "war", "ear", "rar", "aar", "hpi", "nar", "zip");

    private final Downloads downloads;
    private final FetchSettings settings;
    private final Repository repository = Repository.of(this);
    private final ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
    private final Queue<Future<?>> pending = new ConcurrentLinkedQueue<>();
    private final Set<RepositoryFile> queued = ConcurrentHashMap.newKeySet();
    private final Map<Library, List<String>> listings = new ConcurrentHashMap<>();
    private final LongAdder known = new LongAdder();
    private final LongAdder done = new LongAdder();
    private final Set<String> failures = new ConcurrentSkipListSet<>();
    private final Set<String> warnings = new ConcurrentSkipListSet<>();

    Errands(Downloads downloads, FetchSettings settings) {
        this.downloads = downloads;
        this.settings = settings;
    }

    FetchSummary run(FetchList list, Consumer<FetchProgress> progress) {
        try {
            list.lines().forEach(line -> submit(() -> line(line)));
            // An errand queues its own errands before it ends, so an empty queue means that all are done.
            for (Future<?> next; (next = pending.peek()) != null; ) {
                try {
                    next.get(PROGRESS_MILLIS, MILLISECONDS);
                    pending.remove();
                } catch (TimeoutException stillRunning) {
                    // Time to show progress.
                }
                progress.accept(new FetchProgress(done.sum(), known.sum(), downloads.bytes.sum(), failures.size()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MavenException("the fetch was interrupted; the same fetch carries on where it stopped", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
        return new FetchSummary(
                downloads.downloaded.sum(),
                downloads.bytes.sum(),
                downloads.present.sum(),
                downloads.unchecked.sum(),
                List.copyOf(failures),
                List.copyOf(warnings));
    }

    private void submit(Runnable errand) {
        known.increment();
        pending.add(threads.submit(() -> {
            errand.run();
            done.increment();
        }));
    }

    private void line(FetchList.Line line) {
        String wanted = line.version();
        if (wanted != null && !Versions.isRange(wanted)) {
            release(line, line.library().at(wanted));
            return;
        }
        List<String> versions;
        try {
            versions = (wanted == null ? Versions.ALL : Versions.parse(wanted)).among(releases(line.library()));
        } catch (Unavailable e) {
            failures.add(line + ": " + e.getMessage());
            return;
        }
        if (versions.isEmpty()) {
            failures.add(line + ": the repository lists no such release");
            return;
        }
        boolean all = settings.versions() == null ? wanted != null : settings.versions() == Fetch.Versions.ALL;
        release(line, line.library().at(versions.get(versions.size() - 1)));
        for (String version : versions.subList(0, all ? versions.size() - 1 : 0)) {
            submit(() -> release(line, line.library().at(version)));
        }
    }

    private List<String> releases(Library library) throws Unavailable {
        List<String> releases = listings.get(library);
        if (releases == null) {
            releases = downloads.versions(library).stream()
                    .filter(version -> RepositoryFile.isName(version) && !version.endsWith("-SNAPSHOT"))
                    .toList();
            listings.put(library, releases);
        }
        return releases;
    }

    private void release(FetchList.Line line, Gav gav) {
        if (line.isLocked() ? get(line.file(gav, "jar")) : getWithPom(line, gav)) {
            if (settings.withDependencies()) {
                new Resolution(repository).of(gav).forEach(this::dependency);
            }
        }
    }

    private boolean getWithPom(FetchList.Line line, Gav asked) {
        Gav gav = asked;
        Set<Gav> visited = new HashSet<>();
        EffectivePom pom = repository.poms().apply(gav).orElse(null);
        while (pom != null && pom.relocation() != null && visited.add(gav)) {
            gav = pom.relocation();
            pom = repository.poms().apply(gav).orElse(null);
        }
        if (!gav.equals(asked)) {
            warnings.add(asked + ": it has moved to " + gav);
        }
        boolean had =
                get(line.file(gav, pom != null && OWN_EXTENSIONS.contains(pom.packaging()) ? pom.packaging() : "jar"));
        if (had && (pom == null || pom.problem() != null)) {
            warnings.add(gav + ": " + (pom == null ? "its POM is missing" : pom.problem()));
        }
        return had;
    }

    private void dependency(Resolved resolved) {
        if (resolved.version() == null) {
            failures.add(resolved.library() + ", which " + resolved.parent() + " needs: " + resolved.problem());
            return;
        }
        if (resolved.problem() != null) {
            warnings.add(resolved + ": " + resolved.problem());
        }
        RepositoryFile file = new RepositoryFile(
                resolved.library().at(resolved.version()),
                resolved.extension(),
                Objects.requireNonNullElse(resolved.classifier(), ""));
        if (resolved.parent() != null && !resolved.scope().equals("system") && queued.add(file)) {
            submit(() -> get(file));
        }
    }

    private boolean get(RepositoryFile file) {
        try {
            downloads.get(file);
            return true;
        } catch (Unavailable e) {
            failures.add(file + ": " + e.getMessage());
            return false;
        }
    }

    @Override
    public Optional<byte[]> read(Gav gav) {
        RepositoryFile file = RepositoryFile.pom(gav);
        try (InputStream in = Files.newInputStream(downloads.get(file))) {
            return Optional.of(in.readNBytes(PomSource.MAX_BYTES + 1));
        } catch (Unavailable | IOException e) {
            // Whoever needs a POM that does not exist says so, in terms of what it was needed for.
            if (!(e instanceof Unavailable unavailable && unavailable.isAbsent())) {
                failures.add(file + ": " + e.getMessage());
            }
            return Optional.empty();
        }
    }

    @Override
    public Collection<String> versions(Library library) {
        try {
            return releases(library);
        } catch (Unavailable e) {
            failures.add(library + ": " + e.getMessage());
            return List.of();
        }
    }
}
