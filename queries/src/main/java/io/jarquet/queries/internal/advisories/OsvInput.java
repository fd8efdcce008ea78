package io.jarquet.queries.internal.advisories;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.groupingBy;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.osv.Advisories;
import io.jarquet.maven.internal.osv.Advisory;
import io.jarquet.queries.internal.mirror.Reached;
import io.jarquet.schema.JarquetException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The input {@code osv} of a report: reads what the variable {@code osv} names, and makes the tables {@code osv_*}. */
public final class OsvInput {
    /** Maven's comparison of versions recurses over their parts, and a {@code pom.properties} may hold anything. */
    private static final int MAX_VERSION_LENGTH = 1024;

    private static final String HOSTS = """
            SELECT DISTINCT a.group_id, a.artifact_id
            FROM (FROM whole_components() SEMI JOIN osv_advisories USING (group_id, artifact_id) WHERE how = 'embeds')
            JOIN whole_archives() a USING (archive_id)
            WHERE a.group_id IS NOT NULL
            """;
    private static final String VERSIONS = """
            FROM (
                SELECT group_id, artifact_id, unnest(coalesce(likely_versions, [version])) AS version FROM whole_components()
                UNION SELECT to_group_id, to_artifact_id, to_version FROM osv_dependents
                UNION SELECT group_id, artifact_id, NULL FROM osv_advisories)
            SEMI JOIN osv_advisories USING (group_id, artifact_id)
            """;

    private final Session session;
    private final Map<Library, List<Advisory>> byLibrary;

    private OsvInput(Session session, Advisories advisories) {
        this.session = session;
        this.byLibrary = advisories.all().stream().collect(groupingBy(Advisory::library));
    }

    public static void prepare(Session session) {
        Advisories advisories = read(session);
        OsvInput input = new OsvInput(session, advisories);
        input.fillAdvisories(advisories.all());
        input.fillDependents();
        input.fillVerdicts();
        session.run("SET VARIABLE osv_remark = " + literal(describe(advisories).replace('\0', ' ')));
    }

    private static Advisories read(Session session) {
        String path;
        try (Cursor value = session.open("SELECT coalesce(getvariable('osv')::VARCHAR, '')")) {
            path = String.valueOf(Objects.requireNonNull(value.next()).get(0));
        }
        if (path.isBlank()) {
            throw new JarquetException(
                    "name the advisories with --param osv=PATH: an OSV file, a folder of them, or their zip");
        }
        try {
            // A shell expands no ~ after the = of an argument.
            return Advisories.read(
                    path.startsWith("~/")
                            ? Path.of(System.getProperty("user.home"), path.substring(2))
                            : Path.of(path));
        } catch (MavenException | InvalidPathException e) {
            throw new JarquetException(String.valueOf(e.getMessage()), e);
        }
    }

    private void fillAdvisories(List<Advisory> all) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Advisory advisory : all) {
            Advisory.Heading heading = advisory.heading();
            rows.add(Arrays.asList(
                    heading.id(),
                    advisory.library().groupId(),
                    advisory.library().artifactId(),
                    heading.severity(),
                    heading.aliases().isEmpty() ? null : String.join(" ", heading.aliases()),
                    heading.summary()));
        }
        session.fill(
                "osv_advisories",
                "advisory VARCHAR, group_id VARCHAR, artifact_id VARCHAR, severity VARCHAR, aliases VARCHAR, summary VARCHAR",
                rows);
    }

    private void fillDependents() {
        Set<Library> targets = new HashSet<>(byLibrary.keySet());
        try (Cursor hosts = session.open(HOSTS)) {
            hosts.forEach(row -> targets.add(library(row)));
        }
        Reached.fill(session, "osv_dependents", targets);
    }

    private void fillVerdicts() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        try (Cursor versions = session.open(VERSIONS)) {
            versions.forEach(row -> {
                String version = row.get(2) instanceof String text && text.length() <= MAX_VERSION_LENGTH ? text : null;
                for (Advisory advisory : byLibrary.getOrDefault(library(row), List.of())) {
                    rows.add(Arrays.asList(
                            advisory.heading().id(),
                            row.get(0),
                            row.get(1),
                            row.get(2),
                            advisory.judge(version).name().toLowerCase(Locale.ROOT),
                            version == null ? null : advisory.fixAfter(version).orElse(null)));
                }
            });
        }
        session.fill(
                "osv_verdicts",
                "advisory VARCHAR, group_id VARCHAR, artifact_id VARCHAR, version VARCHAR, verdict VARCHAR, fixed_in VARCHAR",
                rows);
    }

    private static Library library(List<@Nullable Object> row) {
        return new Library(String.valueOf(row.get(0)), String.valueOf(row.get(1)));
    }

    private static String describe(Advisories advisories) {
        List<String> unreadable = advisories.unreadable();
        return String.format(
                        Locale.ROOT,
                        "Advisories read: %,d, of which %,d are withdrawn and %,d name no Maven library.",
                        advisories.entries(),
                        advisories.withdrawn(),
                        advisories.foreign())
                + (unreadable.isEmpty()
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                " Could not be read: %,d, such as %s.",
                                unreadable.size(),
                                unreadable.get(0)));
    }
}
