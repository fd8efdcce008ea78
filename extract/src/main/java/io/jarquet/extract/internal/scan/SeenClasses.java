package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.extract.internal.archive.ClassOutcome.Stored;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.HashMap;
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

    /** The faults of the classes that have any, and of those whose rows are being written at this moment. */
    private final Map<Long, CompletableFuture<List<Fault>>> faults = new ConcurrentHashMap<>();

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
        Map<Long, List<Fault>> stored = new HashMap<>();
        unread.forEachRowGroup(buffer, table, List.of(table.kind, table.message), () -> {
            for (int row = 0; row < table.rowCount(); row++) {
                stored.computeIfAbsent((Long) table.owner().boxed(row), id -> new ArrayList<>())
                        .add(new Fault(
                                ErrorKind.ofLabel((String) table.kind.boxed(row)), (String) table.message.boxed(row)));
            }
        });
        stored.forEach((id, found) -> faults.put(id, CompletableFuture.completedFuture(found)));
        unread = null;
    }

    /** Returns a class that has been claimed, once its claimant knows its faults, or null. */
    @Override
    public @Nullable Stored find(byte[] sha256) {
        long id = ids.get(sha256);
        return id == DigestMap.ABSENT ? null : stored(id);
    }

    /**
     * Claims a class for an unused id and runs {@code emit}, which returns its faults, unless another worker has
     * claimed it first. Either way it returns the class, whose id says who won.
     */
    @Override
    public Stored claim(byte[] sha256, long id, LongFunction<List<Fault>> emit) {
        var pending = new CompletableFuture<List<Fault>>();
        faults.put(id, pending);
        long winner = ids.putIfAbsent(sha256, id);
        if (winner != DigestMap.ABSENT) {
            faults.remove(id);
            return stored(winner);
        }
        try {
            List<Fault> found = List.copyOf(emit.apply(id));
            pending.complete(found);
            if (found.isEmpty()) {
                faults.remove(id);
            }
            return new Stored(id, found);
        } finally {
            // If emitting failed, this releases the workers that wait for it.
            pending.cancel(false);
        }
    }

    private Stored stored(long id) {
        CompletableFuture<List<Fault>> found = faults.get(id);
        return new Stored(id, found == null ? List.of() : found.join());
    }
}
