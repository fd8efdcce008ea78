package io.jarquet.dataset.internal.views;

import static io.jarquet.dataset.internal.views.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The statement that creates each view and macro of one commit, and which of them a piece of SQL needs. */
public final class Catalog {
    /**
     * DuckDB binds a view when it is created and again in each query. The view of a skipped table passes while this
     * variable is set and fails afterwards, before the optimizer could find a way to answer without it.
     */
    private static final String DEFINING = "jarquet_defining";

    /** Must run even if a {@link #script} fails halfway, or the view of a skipped table would be merely empty. */
    public static final String END_OF_SCRIPT = "RESET VARIABLE " + DEFINING + ";\n";

    /**
     * The tables that a macro such as {@code jarquet_whole_classes()} shows whatever the subset, for what a selected
     * archive is compared with: the libraries that it embeds or depends on, and those that use it.
     */
    private static final Set<String> ALSO_WHOLE = Set.of(
            "archives",
            "entries",
            "embedded_poms",
            "pom_dependencies",
            "classes",
            "interfaces",
            "fields",
            "methods",
            "constants");

    private static final Pattern WORD_OR_COMMENT = Pattern.compile("^\\s*--.*|\\w+", Pattern.MULTILINE);

    private final Map<String, String> statements = new LinkedHashMap<>();

    /**
     * The part of a dataset that the views show.
     *
     * @param archives a table with the {@code archive_id} of each archive that is kept
     * @param classes a table with the {@code class_id} of each class that occurs in them
     */
    public record Subset(String archives, String classes) {}

    public Catalog(Manifest manifest, @Nullable Subset subset) {
        for (Table table : new Tables().all()) {
            String query = manifest.files(table.name()).isEmpty()
                    ? failure(table, manifest)
                    : files(table, manifest) + filter(table, manifest, subset);
            statements.put(table.name(), "CREATE OR REPLACE TEMP VIEW " + table.name() + " AS\n" + query + ";\n");
            if (ALSO_WHOLE.contains(table.name())) {
                String name = "jarquet_whole_" + table.name();
                String whole = subset == null || manifest.files(table.name()).isEmpty()
                        ? "FROM " + table.name()
                        : files(table, manifest);
                statements.put(name, "CREATE OR REPLACE TEMP MACRO " + name + "() AS TABLE " + whole + ";\n");
            }
        }
        for (Definition definition : Definition.withHelpers()) {
            statements.put(definition.name(), definition.sql());
        }
    }

    /** Returns the name of every view and macro, each after those that it is built on. */
    public Set<String> all() {
        Set<String> ordered = new LinkedHashSet<>();
        statements.keySet().forEach(name -> addAfterItsParts(name, ordered));
        return ordered;
    }

    /** Returns the views and macros that {@code sql} may name, each after those that it is built on. */
    public Set<String> neededBy(String sql) {
        Set<String> ordered = new LinkedHashSet<>();
        mentions(sql).forEach(name -> addAfterItsParts(name, ordered));
        return ordered;
    }

    /** Returns the script that creates these views and macros, in the order given. */
    public String script(Collection<String> names) {
        return names.stream()
                .map(statements::get)
                .collect(joining("\n", "SET VARIABLE " + DEFINING + " = true;\n\n", "\n" + END_OF_SCRIPT));
    }

    private void addAfterItsParts(String name, Set<String> ordered) {
        if (!ordered.contains(name)) {
            for (String part : mentions(statements.getOrDefault(name, ""))) {
                if (!part.equals(name)) {
                    addAfterItsParts(part, ordered);
                }
            }
            ordered.add(name);
        }
    }

    private List<String> mentions(String sql) {
        List<String> names = new ArrayList<>();
        for (Matcher words = WORD_OR_COMMENT.matcher(sql); words.find(); ) {
            String word = words.group().toLowerCase(Locale.ROOT);
            if (statements.containsKey(word)) {
                names.add(word);
            }
        }
        return names;
    }

    private static String files(Table table, Manifest manifest) {
        List<DataFile> files = manifest.files(table.name());
        var widths = files.stream().mapToInt(DataFile::columns).summaryStatistics();
        // Matching columns by name reads every footer before the query starts.
        String byName = widths.getMin() < widths.getMax() ? ", union_by_name = true" : "";
        String select =
                widths.getMax() < table.columns().size() ? "SELECT *, " + nulls(table, widths.getMax()) + "\n" : "";
        return select
                + files.stream()
                        .map(file -> literal(file.path()))
                        .collect(joining(
                                ", ",
                                "FROM read_parquet(jarquet_files([",
                                "]), hive_partitioning = false" + byName + ")"));
    }

    private static String nulls(Table table, int firstColumn) {
        return table.columns().stream()
                .skip(firstColumn)
                .map(column -> "NULL::" + column.type().sqlName() + " AS " + SqlText.identifier(column.name()))
                .collect(joining(", "));
    }

    private static String filter(Table table, Manifest manifest, @Nullable Subset subset) {
        boolean ofArchives = table.scope() == Scope.ARCHIVE;
        String kept;
        if (!ofArchives && !table.scope().isOfClasses()) {
            return "";
        } else if (subset != null) {
            kept = ofArchives ? subset.archives() : subset.classes();
        } else if (manifest.hasOrphans() && !ofArchives) {
            kept = "entries";
        } else {
            return "";
        }
        String id = table.scope().ownerColumn();
        return "\nWHERE " + id + " IN (SELECT " + id + " FROM " + kept + ")";
    }

    private static String failure(Table table, Manifest manifest) {
        String cause = manifest.options().skippedTables().contains(table.name())
                ? "was skipped when this dataset was created (--skip)"
                : "is newer than this dataset";
        String reason = "the table " + table.name() + " " + cause + "; scan into a new dataset to have it";
        return "SELECT " + nulls(table, 0) + "\nFROM range(CASE WHEN getvariable('" + DEFINING + "') THEN 0 ELSE error("
                + literal(reason) + ") END)";
    }
}
