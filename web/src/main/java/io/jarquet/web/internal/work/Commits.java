package io.jarquet.web.internal.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows a dataset from commit to commit. The first reader after a commit, or after a change of the index, has it opened
 * in the background. Readers wait a little for that, and otherwise get the old one until the new one is warm.
 */
public final class Commits implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Looking for a new commit takes at most one part in so many of the time. */
    private static final int LOOK_PAUSE_FACTOR = 20;

    private final Settings settings;
    private final Consumer<String> warnings;
    private Commit current;
    private String manifests = "";
    private long nextLookAt = System.nanoTime();
    private @Nullable Thread opener;
    private long patientUntil;
    private boolean isClosed;

    public Commits(Settings settings, Consumer<String> warnings) {
        this.settings = settings;
        this.warnings = warnings;
        hasChanged();
        Commit first = new Commit(settings);
        current = first;
        inBackground(first::warm);
    }

    /** Returns the newest commit that is ready, which the caller closes. */
    public synchronized Commit latest() {

        if (opener == null && !isClosed && (hasChanged() || current.isBroken())) {

            patientUntil = System.nanoTime() + PATIENCE_NANOS;
            opener = inBackground(this::renew);
        }
        try {
            for (long left; opener != null && (left = patientUntil - System.nanoTime()) > 0; ) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (isClosed) {
            throw new CancellationException("the dataset was closed");
        }
        return current.shared();
    }

    private void renew() {
        Commit spare = null;
        try {
            spare = new Commit(settings);
            spare.warm();
            spare = exchange(spare);
        } catch (JarquetException e) {
            warnings.accept("still serving the earlier commit: " + e.getMessage());
        } finally {
            synchronized (this) {
                opener = null;
                notifyAll();
            }
            if (spare != null) {
                spare.close();
            }
        }
    }

    /** Returns the commit that is not needed any more. */
    private synchronized Commit exchange(Commit next) {
        if (isClosed) {
            return next;
        }
        Commit old = current;
        current = next;
        return old;
    }

    private static Thread inBackground(Runnable work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (CancellationException closed) {
                        // Nobody waits for it now.
                    }
                },
                "jarquet-open");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Looks at the manifests, unless it has just done so. On a remote store that is slow, and so it is done less often. */
    private boolean hasChanged() {
        long started = System.nanoTime();
        if (started - nextLookAt < 0) {
            return false;
        }
        String before = manifests;
        try {
            manifests = new String(settings.dataset().storage().read(Manifest.FILE_NAME), UTF_8)
                    + settings.dataset().index().readManifest();
        } catch (IOException | JarquetException e) {
            // The dataset is being moved, or its store is away. What is open may still answer.
            return false;
        } finally {
            nextLookAt = started + (System.nanoTime() - started) * LOOK_PAUSE_FACTOR;
        }
        return !manifests.equals(before);
    }

    @Override
    public synchronized void close() {
        if (!isClosed) {
            isClosed = true;
            if (opener != null) {
                opener.interrupt();
            }
            current.close();
        }
    }
}
