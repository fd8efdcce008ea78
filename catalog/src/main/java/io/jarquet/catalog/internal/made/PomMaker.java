package io.jarquet.catalog.internal.made;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.model.EffectivePom;
import io.jarquet.maven.internal.model.EffectivePoms;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@code pom_facts}. A POM is built again only if it has changed, or if a parent or BOM that was sought for it has
 * changed, arrived or gone. If there is no such POM, Maven's libraries are not loaded.
 */
final class PomMaker implements Maker {
    private static final String FIND_STALE = """
            CREATE OR REPLACE TEMP VIEW facts_before AS %s;
            CREATE OR REPLACE TEMP TABLE poms_now AS FROM pom_files;
            CREATE OR REPLACE TEMP TABLE stale_poms AS
            WITH changed AS MATERIALIZED (
                SELECT group_id, artifact_id, version
                FROM poms_now n
                FULL JOIN (FROM facts_before WHERE kind = 'pom') b USING (group_id, artifact_id, version)
                WHERE n.stamp IS DISTINCT FROM b.stamp
            )
            FROM changed
            UNION
            SELECT b.group_id, b.artifact_id, b.version
            FROM facts_before b
            JOIN changed c ON c.group_id = to_group_id AND c.artifact_id = to_artifact_id
            WHERE kind = 'source' AND (c.version = to_version OR to_version[1] IN ('[', '('))
            """;

    /** A few parents are read one by one. For more POMs than this, it is quicker to read all known parents at once. */
    private static final int FEW = 8;

    private static final String STALE = "FROM poms_now SEMI JOIN stale_poms USING (group_id, artifact_id, version)";
    private static final String PARENTS = """
            FROM poms_now
            SEMI JOIN (FROM facts_before WHERE kind = 'pom' AND type = 'pom') USING (group_id, artifact_id, version)
            """;

    private record Stale(Gav gav, String stamp, String problem) {}

    @Override
    public void make(Source source, Consumer<List<@Nullable Object>> rows) {
        source.run(FIND_STALE.formatted(source.earlierRows()));
        source.keep("FROM facts_before ANTI JOIN stale_poms USING (group_id, artifact_id, version)");
        List<Stale> stale = new ArrayList<>();
        // In this order, the POMs that share parents follow each other.
        source.read(
                "SELECT group_id, artifact_id, version, stamp, coalesce(problem, '') " + STALE + " ORDER BY ALL",
                found -> found.forEach(row -> stale.add(
                        new Stale(PomRows.gav(row), String.valueOf(row.get(3)), String.valueOf(row.get(4))))));
        if (!stale.isEmpty()) {
            build(source, stale, rows);
        }
        source.run("DROP VIEW facts_before; DROP TABLE poms_now; DROP TABLE stale_poms");
    }

    private static void build(Source source, List<Stale> stale, Consumer<List<@Nullable Object>> rows) {
        Path scratch = source.scratchFile();
        try (SpooledPoms files = new SpooledPoms(source, "poms_now", scratch)) {
            files.load(stale.size() > FEW ? STALE + " UNION " + PARENTS : STALE);
            EffectivePoms poms = new EffectivePoms(files);
            for (Stale next : stale) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("the question was interrupted");
                }
                EffectivePom pom = poms.find(next.gav)
                        .orElseGet(() -> EffectivePom.unreadable(next.gav, "the POM was not read: " + next.problem));
                PomRows.write(pom, next.stamp, rows);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new JarquetException(scratch + ": cannot spill there (" + e + "); name a folder with --spill-dir", e);
        }
    }
}
