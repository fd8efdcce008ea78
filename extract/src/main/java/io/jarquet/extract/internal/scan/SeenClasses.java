package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.extract.internal.archive.ClassOutcome.Stored;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Every class that the dataset holds or that a worker has claimed, by digest. All workers share it. */
final class SeenClasses implements ClassRegistry {
    private final DigestMap ids = new DigestMap();

    /** Whether a class has faults, for those that do and those whose rows are being written at this moment. */
    private final Map<Long, CompletableFuture<Boolean>> faults = new ConcurrentHashMap<>();

    private @Nullable Snapshot unread;

    SeenClasses(Snapshot committed) {
        unread = committed;
    }

    /** Reads the dataset's classes, once. A worker calls this before its first file, so an idle rescan never does. */
    @Override
    public synchronized void load() {
        if (unread == null) {
            return;
        }
        Tables buffer = new Tables();
        var classes = buffer.classFile.classes;
        unread.forEachRowGroup(buffer, classes, List.of(classes.sha256), () -> {
            for (int row = 0; row < classes.rowCount(); row++) {
                byte[] digest = HexFormat.of().parseHex((String) classes.sha256.boxed(row));
                ids.putIfAbsent(digest, (Long) classes.owner().boxed(row));
            }
        });
        var table = buffer.classFile.faults;
        unread.forEachRowGroup(buffer, table, List.of(), () -> {
            for (int run = 0; run < table.owner().runCount(); run++) {
                faults.put(table.owner().id(run), CompletableFuture.completedFuture(true));
            }
        });
        unread = null;
    }

    /** Returns a class that has been claimed, or null. */
    @Override
    public @Nullable Stored find(byte[] sha256) {
        long id = ids.get(sha256);
        return id == DigestMap.ABSENT ? null : new Stored(id, List.of());
    }

    /**
     * Claims a class for an unused id and runs {@code emit}, which returns its faults, unless another worker has
     * claimed it first. Either way it returns the class, whose id says who won.
     */
    @Override
    public Stored claim(byte[] sha256, long id, LongFunction<List<Fault>> emit) {
        var pending = new CompletableFuture<Boolean>();
        faults.put(id, pending);
        long winner = ids.putIfAbsent(sha256, id);
        if (winner != DigestMap.ABSENT) {
            faults.remove(id);
            return new Stored(winner, List.of());
        }
        try {
            List<Fault> found = List.copyOf(emit.apply(id));
            pending.complete(!found.isEmpty());
            if (found.isEmpty()) {
                faults.remove(id);
            }
            return new Stored(id, found);
        } finally {
            // If emitting failed, this releases the workers that wait for it.
            pending.cancel(false);
        }
    }

    @Override
    public boolean hasFaults(long classId) {
        CompletableFuture<Boolean> found = faults.get(classId);
        return found != null && found.join();
    }
}
