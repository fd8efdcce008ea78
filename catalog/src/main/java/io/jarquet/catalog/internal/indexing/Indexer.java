package io.jarquet.catalog.internal.indexing;

import com.sun.management.OperatingSystemMXBean;
import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Batch;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.index.IndexFolder;
import io.jarquet.catalog.internal.index.IndexReader;
import io.jarquet.catalog.internal.index.Run;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.models.internal.model.Model;
import io.jarquet.schema.JarquetException;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Brings a dataset's index up to date, in three steps:
 *
 * <ol>
 *   <li>The {@link Runs} are made to cover the classes and archives of the tables.
 *   <li>Each file that is missing, damaged or of another definition is worked out, a model after its parts.
 *   <li>Runs are merged where there are many of one size.
 * </ol>
 *
 * The manifest is saved after each file, so a killed indexer loses only the one that it was writing.
 */
public final class Indexer {
    /** A look-up reads whole row groups, and DuckDB skips the others by their least and greatest values. */
    static final String FILE_OPTIONS =
            "COMPRESSION zstd, COMPRESSION_LEVEL 1, PARQUET_VERSION v2, ROW_GROUP_SIZE 65536, DICTIONARY_SIZE_LIMIT 32768";

    private static final List<String> SUBJECTS = List.of("class_id", "archive_id");
    private static final long CLASSES_AT_ONCE = 300_000;
    private static final long ARCHIVES_AT_ONCE = 20_000;
    private static final long DEFAULT_MEMORY_BYTES = 2_000_000_000;

    private final Database database;
    private final List<Model> stored;
    private final Ledger ledger;
    private final Progress progress;

    /** Hears of each file before it is made. */
    public interface Progress {
        void starting(String model, int done, int total);
    }

    private record Task(Model model, @Nullable Run run) {}

    private Indexer(Database database, IndexFolder folder, Progress progress) throws IOException {
        Dataset dataset = database.dataset();
        this.database = database;
        this.stored = new IndexReader(dataset.manifest(), folder, database.models()).storable();
        this.ledger =
                new Ledger(folder, new CommitSources(dataset.manifest(), dataset.folder()), database.models(), stored);
        this.progress = progress;
    }

    /**
     * Indexes the latest commit, and returns how many files of models that took.
     *
     * @param memoryLimit such as {@code 2GB}; null for that, or half of the machine's memory if it has under 4 GB
     * @param spillFolder null for the system's temporary folder
     */
    public static int update(
            Address dataset, @Nullable String memoryLimit, @Nullable Path spillFolder, Progress progress) {
        try (Database database =
                Database.open(dataset, memoryLimit == null ? defaultMemory() : memoryLimit, spillFolder)) {
            return update(database, progress);
        }
    }

    private static String defaultMemory() {
        var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        return Math.min(DEFAULT_MEMORY_BYTES, system.getTotalMemorySize() / 2) + " bytes";
    }

    private static int update(Database database, Progress progress) {
        IndexFolder folder = database.indexFolder();
        try (Closeable unused = folder.tryLock()
                .orElseThrow(() -> new JarquetException(folder.name() + ": another process is "
                        + (database.address().local() == null ? "writing this dataset" : "making this index")
                        + "; wait until it has ended"))) {
            return new Indexer(database, folder, progress).update();
        } catch (IOException e) {
            throw new JarquetException(
                    folder.name() + ": cannot write the index (" + StorageFailure.reason(e) + ")", e);
        }
    }

    private int update() throws IOException {
        try (Session session = database.fixedSession()) {
            session.readStoredFrom(model -> null);
            session.makeFrom(ledger::earlierRows);
            if (!ledger.coversTables()) {
                for (String subject : SUBJECTS) {
                    new Runs(session, ledger, subject, stored)
                            .cover(subject.equals("class_id") ? CLASSES_AT_ONCE : ARCHIVES_AT_ONCE);
                }
                ledger.markAsCovering();
            }
            ledger.save();
            List<Task> tasks = missing();
            for (int done = 0; done < tasks.size(); done++) {
                progress.starting(tasks.get(done).model.name(), done, tasks.size());
                make(session, tasks.get(done));
            }
            for (String subject : SUBJECTS) {
                for (Runs runs = new Runs(session, ledger, subject, stored); runs.merge(); ) {
                    // A merged run may complete the next tier.
                }
            }
            return tasks.size();
        }
    }

    private List<Task> missing() {
        List<Task> tasks = new ArrayList<>();
        for (Model model : stored) {
            String subject = model.subject();
            if (subject == null && !ledger.isComplete(model)) {
                tasks.add(new Task(model, null));
            } else if (subject != null) {
                ledger.runs(subject).stream()
                        .filter(run -> !ledger.has(model.name(), run.number()))
                        .forEach(run -> tasks.add(new Task(model, run)));
            }
        }
        return tasks;
    }

    private void make(Session session, Task task) throws IOException {
        Run run = task.run;
        Batch batch = run == null ? null : batchOf(session, run);
        session.readStoredFrom(part -> part.storedOrder() == null ? null : rowsFor(part, run));
        Path file = ledger.newFile(task.model.name());
        session.write(
                task.model,
                batch,
                task.model.isSorted() ? "" : "ORDER BY " + Objects.requireNonNull(task.model.storedOrder()),
                file,
                FILE_OPTIONS);
        ledger.add(task.model.name(), run == null ? Run.CORPUS : run.number(), file);
        ledger.save();
    }

    private Batch batchOf(Session session, Run run) {
        String key = run.subject();
        String own = ledger.rows(Run.IDS, List.of(run.number()));
        String all = ledger.rows(Run.IDS, Runs.numbers(ledger.runs(key)));
        long[] found;
        try (Cursor cursor = session.open("""
            SELECT low, high, (SELECT count(*) FROM (%s) WHERE %s BETWEEN low AND high)
            FROM (SELECT coalesce(min(%2$s), 0) AS low, coalesce(max(%2$s), -1) AS high FROM (%s))
            """.formatted(all, key, own))) {
            found = Objects.requireNonNull(cursor.next()).stream()
                    .mapToLong(value -> (Long) Objects.requireNonNull(value))
                    .toArray();
        }
        boolean isInterleaved = found[2] > run.size();
        if (isInterleaved) {
            session.run("CREATE OR REPLACE TEMP TABLE batch AS SELECT " + key + " FROM (" + own + ")");
        }
        return new Batch(key, found[0], found[1], isInterleaved ? "batch" : null);
    }

    /** A model about one run's classes needs only that run's rows of another such model. */
    private @Nullable String rowsFor(Model part, @Nullable Run run) {
        String subject = part.subject();
        if (subject == null) {
            return ledger.rows(part.name(), List.of(Run.CORPUS));
        }
        return ledger.rows(
                part.name(),
                Runs.numbers(run != null && run.subject().equals(subject) ? List.of(run) : ledger.runs(subject)));
    }
}
