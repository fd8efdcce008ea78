package io.jarquet.extract.internal.hadoop;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The writer's lock where there is no operating system to hold one. All that it asks of the file system is that a
 * listing shows what has been written, so it holds on object stores too.
 *
 * <ul>
 *   <li>A writer makes an empty file, its claim, and holds the lock if a listing then shows no other. Of two that try at
 *       once, at least one sees the other.
 *   <li>It renews the lease by making a new claim and only then checking that the old one is still there.
 *   <li>A claim that is older than the lease, by the file system's own clock, is deleted by the next writer. If its
 *       holder was only slow, either the next writer sees the new claim, or the holder misses the old one and stops.
 * </ul>
 */
final class Lease implements Closeable {
    static final String PREFIX = ".lock-";

    /** So several renewals in a row may fail. */
    private static final int RENEWALS_PER_LEASE = 6;

    private final FileSystem fileSystem;
    private final Path folder;
    private final long leaseMillis;
    private final String ownPrefix = PREFIX + UUID.randomUUID() + "-";
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Lease::daemon);
    private long serial;
    private boolean ended;

    /** By the wall clock, which unlike the monotonic one runs on while a machine sleeps. */
    private long renewedAt;

    private Lease(FileSystem fileSystem, Path folder, Duration length) {
        this.fileSystem = fileSystem;
        this.folder = folder;
        this.leaseMillis = length.toMillis();
    }

    /** Takes the lock. If it is held, waits to see whether the holder renews it, or lets it go or lapse. */
    static Optional<Lease> acquire(FileSystem fileSystem, Path folder, Duration length) throws IOException {
        Lease lease = new Lease(fileSystem, folder, length);
        List<Path> first = lease.claim();
        for (List<Path> rivals = first; !rivals.isEmpty(); rivals = lease.claim()) {
            if (rivals.stream().anyMatch(claim -> isRenewal(claim) && !first.contains(claim))) {
                return Optional.empty();
            }
            lease.pause();
        }
        long period = lease.leaseMillis / RENEWALS_PER_LEASE;
        var unused = lease.timer.scheduleWithFixedDelay(lease::tryToRenew, period, period, TimeUnit.MILLISECONDS);
        return Optional.of(lease);
    }

    /** Returns the claims in the way, having withdrawn its own if there are any. */
    private List<Path> claim() throws IOException {
        renewedAt = System.currentTimeMillis();
        Path own = claimFile(0);
        Uploads.start(fileSystem, own).close();
        boolean won = false;
        try {
            long now = fileSystem.getFileStatus(own).getModificationTime();
            for (FileStatus other : claims()) {
                if (now - other.getModificationTime() > leaseMillis) {
                    fileSystem.delete(other.getPath(), false);
                }
            }
            List<Path> rivals = claims().stream()
                    .map(FileStatus::getPath)
                    .filter(claim -> !isOwn(claim))
                    .toList();
            won = rivals.isEmpty();
            return rivals;
        } finally {
            if (!won) {
                fileSystem.delete(own, false);
            }
        }
    }

    /** Fails unless the lease has at least half of its time to run. */
    synchronized void confirm() throws IOException {
        if (ended || Math.abs(System.currentTimeMillis() - renewedAt) > leaseMillis / 2) {
            renew();
        }
    }

    /** Starts the lease afresh, or fails. */
    synchronized void renew() throws IOException {
        if (!ended) {
            long started = System.currentTimeMillis();
            Path old = claimFile(serial);
            Path next = claimFile(serial + 1);
            Uploads.start(fileSystem, next).close();
            if (fileSystem.exists(old)) {
                serial++;
                renewedAt = started;
                fileSystem.delete(old, false);
                return;
            }
            ended = true;
            fileSystem.delete(next, false);
        }
        throw new IOException("the writer's lock lapsed, and another writer may have taken it");
    }

    private void tryToRenew() {
        try {
            renew();
        } catch (IOException | RuntimeException ignored) {
            // The next change to the dataset finds out whether the lock still holds.
        }
    }

    @Override
    public synchronized void close() throws IOException {
        ended = true;
        timer.shutdown();
        for (FileStatus claim : claims()) {
            if (isOwn(claim.getPath())) {
                fileSystem.delete(claim.getPath(), false);
            }
        }
    }

    private List<FileStatus> claims() throws IOException {
        return Arrays.asList(
                fileSystem.listStatus(folder, path -> path.getName().startsWith(PREFIX)));
    }

    /** A first claim may be that of another writer which is waiting. */
    private static boolean isRenewal(Path claim) {
        return !claim.getName().endsWith("-0");
    }

    private boolean isOwn(Path claim) {
        return claim.getName().startsWith(ownPrefix);
    }

    private Path claimFile(long number) {
        return new Path(folder, ownPrefix + number);
    }

    /** The time varies, so that two writers which stood in each other's way do not do so again. */
    private void pause() throws InterruptedIOException {
        try {
            Thread.sleep(ThreadLocalRandom.current().nextLong(leaseMillis / 100, leaseMillis / 30));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for the writer's lock");
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "jarquet-lease");
        thread.setDaemon(true);
        return thread;
    }
}
