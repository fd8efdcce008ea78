package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.index.IndexReader;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.model.Model;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** One commit, with what is kept of its models: in the index, or else in scratch files that all sessions share. */
final class Edition {
    private final Database database;
    private final Dataset dataset;
    private final IndexReader index;
    private final Map<String, String> held = new ConcurrentHashMap<>();
    private final Map<String, Lock> locks = new ConcurrentHashMap<>();

    Edition(Database database, Dataset dataset) {
        this.database = database;
        this.dataset = dataset;
        this.index = new IndexReader(dataset.manifest(), database.newIndexFolder(), database.models());
    }

    Dataset dataset() {
        return dataset;
    }

    IndexReader index() {
        return index;
    }

    /** Returns a query for the model's rows if they are in the index or are already held. */
    @Nullable
    String kept(Model model) {
        String stored = model.storedOrder() == null ? null : index.rowsOf(model);
        return stored != null ? stored : held.get(model.name());
    }

    /** Works a model's rows out, unless another session has or is doing so, and returns a query for them. */
    String hold(Model model) {
        Lock lock = locks.computeIfAbsent(model.name(), name -> new ReentrantLock());
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the question was interrupted");
        }
        try {
            String query = held.get(model.name());
            if (query == null) {
                Path file = database.scratch().resolve(database.newName() + ".parquet");
                try (Session session = database.sessionOn(this)) {
                    session.write(model, null, "", file, "COMPRESSION lz4");
                }
                query = CommitSources.read(
                        database.scratch(), List.of(file.getFileName().toString()));
                held.put(model.name(), query);
            }
            return query;
        } finally {
            lock.unlock();
        }
    }
}
