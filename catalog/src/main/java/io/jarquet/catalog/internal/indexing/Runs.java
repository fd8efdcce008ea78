package io.jarquet.catalog.internal.indexing;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.index.Run;
import io.jarquet.models.internal.definition.Definitions;
import io.jarquet.models.internal.model.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Makes the runs of one subject hold exactly the classes, or the archives, that the tables have. Each id is stored with a
 * hash of what it stands for, since a dataset that was restored or replaced may give it to something else.
 */
final class Runs {
    /** So many runs of about one size are merged, so a look-up reads a number of files that grows with a logarithm. */
    private static final int MERGED_AT_ONCE = 8;

    private static final Map<String, String> IDENTITIES =
            Map.of("class_id", "SELECT class_id, hash(sha256) AS identity FROM classes", "archive_id", """
            SELECT archive_id, hash(a, content) AS identity
            FROM archives a
            LEFT JOIN (SELECT archive_id, sum(hash(entry_index, crc32, class_id)) AS content FROM entries GROUP BY ALL)
                USING (archive_id)
            """);

    private final Session session;
    private final Ledger ledger;
    private final String subject;
    private final List<Model> models;

    Runs(Session session, Ledger ledger, String subject, List<Model> stored) {
        this.session = session;
        this.ledger = ledger;
        this.subject = subject;
        this.models =
                stored.stream().filter(model -> subject.equals(model.subject())).toList();
    }

    /** Drops what has gone, and adds runs of at most {@code batch} for what is new. Those have only their ids so far. */
    void cover(long batch) throws IOException {
        session.run("CREATE OR REPLACE TEMP TABLE live AS " + IDENTITIES.get(subject));
        for (Run run : ledger.runs(subject)) {
            String alive = "FROM (" + ids(List.of(run)) + ") SEMI JOIN live USING (" + subject + ", identity)";
            if (run.size() == 0 || count(alive) < run.size()) {
                replace(List.of(run), alive, true);
            }
        }
        List<Run> known = ledger.runs(subject);
        session.run("CREATE OR REPLACE TEMP TABLE fresh AS SELECT *, row_number() OVER (ORDER BY " + subject
                + ") - 1 AS place FROM live"
                + (known.isEmpty() ? "" : " ANTI JOIN (" + ids(known) + ") USING (" + subject + ")"));
        long fresh = count("FROM fresh");
        // A query needs a file to learn the columns from, so even an empty dataset has a run.
        long batches = Math.max(known.isEmpty() ? 1 : 0, (fresh + batch - 1) / batch);
        for (long i = 0; i < batches; i++) {
            add("SELECT * EXCLUDE place FROM fresh WHERE place >= " + fresh * i / batches + " AND place < "
                    + fresh * (i + 1) / batches);
        }
        session.run("DROP TABLE live; DROP TABLE fresh");
    }

    /** Merges one group of runs if there is one to merge, and returns whether there was. */
    boolean merge() throws IOException {
        Map<Integer, List<Run>> tiers = ledger.runs(subject).stream()
                .collect(Collectors.groupingBy(Runs::tier, TreeMap::new, Collectors.toList()));
        for (List<Run> tier : tiers.values()) {
            if (tier.size() >= MERGED_AT_ONCE) {
                replace(tier, ids(tier), false);
                return true;
            }
        }
        return false;
    }

    /** All runs of under 32,768 are one tier, since merging them costs less than reading each. */
    private static int tier(Run run) {
        return (Long.SIZE + 2 - Long.numberOfLeadingZeros(run.size() >> 15)) / 3;
    }

    /** Makes one run of the {@code kept} ids from the files of others. A sum cannot be filtered, so it is made anew. */
    private void replace(List<Run> old, String kept, boolean isFiltered) throws IOException {
        if (count(kept) > 0) {
            Run run = add(kept);
            for (Model model : models) {
                String rows = ledger.rows(model.name(), numbers(old));
                if (rows == null || (isFiltered && !model.sums().isEmpty())) {
                    continue;
                } else if (isFiltered) {
                    rows = "FROM (" + rows + ") SEMI JOIN (" + ids(List.of(run)) + ") USING (" + subject + ")";
                } else if (!model.sums().isEmpty()) {
                    rows = Definitions.summed(model, rows);
                }
                write(model.name(), run, "FROM (" + rows + ") ORDER BY " + model.storedOrder());
            }
        }
        ledger.remove(old);
        ledger.save();
    }

    private Run add(String ids) throws IOException {
        Run run = ledger.addRun(subject, count(ids));
        write(Run.IDS, run, "FROM (" + ids + ") ORDER BY " + subject);
        return run;
    }

    private void write(String model, Run run, String query) throws IOException {
        Path file = ledger.newFile(model);
        session.write(query, file, Indexer.FILE_OPTIONS);
        ledger.add(model, run.number(), file);
    }

    private String ids(List<Run> runs) {
        return Objects.requireNonNull(ledger.rows(Run.IDS, numbers(runs)));
    }

    static List<Integer> numbers(List<Run> runs) {
        return runs.stream().map(Run::number).toList();
    }

    private long count(String query) {
        try (Cursor cursor = session.open("SELECT count(*) FROM (" + query + ")")) {
            return (Long)
                    Objects.requireNonNull(Objects.requireNonNull(cursor.next()).get(0));
        }
    }
}
