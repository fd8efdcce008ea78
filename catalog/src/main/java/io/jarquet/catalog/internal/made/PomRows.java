package io.jarquet.catalog.internal.made;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.model.EffectivePom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An effective POM as rows of {@code pom_facts}, and back. */
public final class PomRows {
    private static final int KIND = 3;
    private static final int ORDINAL = 4;
    private static final int TO = 5;
    private static final int TYPE = 8;
    private static final int CLASSIFIER = 9;
    private static final int SCOPE = 10;
    private static final int IS_OPTIONAL = 11;
    private static final int EXCLUSIONS = 12;
    private static final int VERSION_FROM = 13;
    private static final int NAME = 14;
    private static final int URL = 15;
    private static final int PROBLEM = 16;
    private static final int STAMP = 17;

    private final Gav gav;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    private PomRows(Gav gav) {
        this.gav = gav;
    }

    /** Returns the release in the first three columns of a row. */
    public static Gav gav(List<@Nullable Object> row) {
        return new Gav(String.valueOf(row.get(0)), String.valueOf(row.get(1)), String.valueOf(row.get(2)));
    }

    static void write(EffectivePom pom, String stamp, Consumer<List<@Nullable Object>> out) {
        PomRows rows = new PomRows(pom.gav());
        List<@Nullable Object> head = rows.add("pom", 0, null);
        head.set(TYPE, pom.packaging());
        head.set(PROBLEM, pom.problem());
        head.set(STAMP, stamp);
        if (pom.parent() != null) {
            rows.add("parent", 0, pom.parent());
        }
        if (pom.relocation() != null) {
            rows.add("relocation", 0, pom.relocation());
        }
        for (int i = 0; i < pom.dependencies().size(); i++) {
            rows.add(i, pom.dependencies().get(i));
        }
        for (int i = 0; i < pom.licenses().size(); i++) {
            EffectivePom.License license = pom.licenses().get(i);
            List<@Nullable Object> row = rows.add("license", i, license.statedBy());
            row.set(NAME, license.name());
            row.set(URL, license.url());
        }
        for (int i = 0; i < pom.conditionalProfiles().size(); i++) {
            rows.add("profile", i, null).set(NAME, pom.conditionalProfiles().get(i));
        }
        for (int i = 0; i < pom.sources().size(); i++) {
            rows.add("source", i, pom.sources().get(i));
        }
        rows.rows.forEach(out);
    }

    private void add(int ordinal, EffectivePom.Dependency dependency) {
        List<@Nullable Object> row =
                add("dependency", ordinal, dependency.library().at(""));
        row.set(TO + 2, dependency.version());
        row.set(TYPE, dependency.type());
        row.set(CLASSIFIER, dependency.classifier());
        row.set(SCOPE, dependency.scope());
        row.set(IS_OPTIONAL, dependency.isOptional());
        row.set(VERSION_FROM, dependency.versionFrom());
        row.set(PROBLEM, dependency.unresolvedReason());
        if (!dependency.exclusions().isEmpty()) {
            row.set(
                    EXCLUSIONS,
                    String.join(
                            "\n",
                            dependency.exclusions().stream()
                                    .map(excluded -> excluded.toString().replace('\n', ' '))
                                    .toList()));
        }
    }

    private List<@Nullable Object> add(String kind, int ordinal, @Nullable Gav named) {
        List<@Nullable Object> row = Arrays.asList(new Object[STAMP + 1]);
        set(row, 0, gav);
        row.set(KIND, kind);
        row.set(ORDINAL, ordinal);
        if (named != null) {
            set(row, TO, named);
        }
        rows.add(row);
        return row;
    }

    private static void set(List<@Nullable Object> row, int first, Gav release) {
        row.set(first, release.groupId());
        row.set(first + 1, release.artifactId());
        row.set(first + 2, release.version());
    }

    /** Returns what resolution needs of the POMs in these rows, which must be in the order of {@code ordinal}. */
    public static List<EffectivePom> read(Rows found) {
        Map<Gav, PomRows> byRelease = new LinkedHashMap<>();
        found.forEach(
                row -> byRelease.computeIfAbsent(gav(row), PomRows::new).rows.add(row));
        return byRelease.values().stream().map(PomRows::pom).toList();
    }

    private EffectivePom pom() {
        List<@Nullable Object> head = ofKind("pom").get(0);
        return new EffectivePom(
                gav,
                String.valueOf(head.get(TYPE)),
                named("parent"),
                named("relocation"),
                ofKind("dependency").stream().map(PomRows::dependency).toList(),
                List.of(),
                (String) head.get(PROBLEM),
                ofKind("profile").stream()
                        .map(row -> String.valueOf(row.get(NAME)))
                        .toList(),
                List.of());
    }

    private List<List<@Nullable Object>> ofKind(String kind) {
        return rows.stream().filter(row -> kind.equals(row.get(KIND))).toList();
    }

    private @Nullable Gav named(String kind) {
        List<List<@Nullable Object>> found = ofKind(kind);
        return found.isEmpty() ? null : gav(found.get(0).subList(TO, TYPE));
    }

    private static EffectivePom.Dependency dependency(List<@Nullable Object> row) {
        List<Library> exclusions = new ArrayList<>();
        if (row.get(EXCLUSIONS) instanceof String lines) {
            for (String line : lines.split("\n", -1)) {
                String[] parts = line.split(":", 2);
                exclusions.add(new Library(parts[0], parts[1]));
            }
        }
        return new EffectivePom.Dependency(
                gav(row.subList(TO, TYPE)).library(),
                (String) row.get(TO + 2),
                String.valueOf(row.get(TYPE)),
                (String) row.get(CLASSIFIER),
                (String) row.get(SCOPE),
                Boolean.TRUE.equals(row.get(IS_OPTIONAL)),
                exclusions,
                (String) row.get(VERSION_FROM),
                null,
                (String) row.get(PROBLEM));
    }
}
