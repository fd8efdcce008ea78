package io.jarquet.models.internal.definition;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.models.internal.definition.Body.Call;
import io.jarquet.models.internal.definition.Definition.Kind;
import io.jarquet.models.internal.model.Layer;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.models.internal.model.Reference.Form;
import io.jarquet.schema.internal.rows.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the statements that define what a question names, each after those of its parts.
 *
 * <p>Models call each other only as private macros: {@code jarquet__NAME()} for the whole corpus, and
 * {@code jarquet__NAME_of(ids)} for some classes or archives. A public name is a leaf on top of those. So a script may
 * make a table with any name without changing what a model means, and a selection never narrows what a selected archive
 * is compared with.
 */
public final class Definitions {
    private static final String PRIVATE = "jarquet__";
    private static final String IDS = "jarquet_ids";

    private final Models models;
    private final Sources sources;
    private final @Nullable Subset subset;
    private final Map<Definition, String> statements = new LinkedHashMap<>();
    private final Set<String> missedTables = new TreeSet<>();

    public Definitions(Models models, Sources sources, @Nullable Subset subset) {
        this.models = models;
        this.sources = sources;
        this.subset = subset;
    }

    /** Returns the statement that creates each view and macro, in order. */
    public Map<Definition, String> statements() {
        return statements;
    }

    /** Returns the optional tables that a model would have read, had the dataset been made with them. */
    public Set<String> missedTables() {
        return missedTables;
    }

    /** Returns the view or macro that {@link #offer} makes. */
    public static Definition offered(Models models, Reference reference) {
        Model model = models.modelOf(reference);
        if (reference.form() == Form.WHOLE) {
            return new Definition(Kind.TABLE_MACRO, "whole_" + reference.target());
        } else if (reference.isNarrowed()) {
            return new Definition(
                    Kind.TABLE_MACRO, (reference.isOptional() ? "optional_" : "") + reference.target() + "_of");
        }
        Kind kind = model == null || model.isView() ? Kind.VIEW : model.isScalar() ? Kind.MACRO : Kind.TABLE_MACRO;
        return new Definition(kind, reference.target());
    }

    /** Defines a table or model under the name that a question knows it by. */
    public void offer(Reference reference) {
        Model model = models.modelOf(reference);
        String parameters = model == null ? "" : model.parameters();
        boolean isNarrowed = reference.isNarrowed();
        define(offered(models, reference), isNarrowed ? joined(IDS, parameters) : parameters, () -> {
            if (model != null && (model.isScalar() || model.layer() == Layer.KEPT)) {
                return workedOut(model, null);
            }
            Call call = call(reference, this::selected);
            return "FROM " + call.macro() + "(" + joined(isNarrowed ? IDS : call.argument(), arguments(parameters))
                    + ")"
                    + (subset != null && reference.form() == Form.PLAIN ? subset.clauseFor(reference.target()) : "");
        });
    }

    /**
     * Returns the query that works a model's rows out, even if they are kept, and defines its parts.
     *
     * @param ids a table with the classes or archives that are wanted, or null for all
     */
    public String query(Model model, @Nullable String ids) {
        return workedOut(model, ids == null ? null : literal(ids));
    }

    /** Tells which rows of a table or model are meant. */
    private interface Narrowing {
        /** Returns an expression for the name of a table that has the wanted values of {@code key}, or null for all. */
        @Nullable
        String idsOf(String key);
    }

    private @Nullable String selected(String key) {
        String table = subset == null ? null : subset.tableOf(key);
        return table == null ? null : literal(table);
    }

    private String workedOut(Model model, @Nullable String ids) {
        Narrowing narrowing =
                model.layer() == Layer.KEPT ? this::selected : key -> key.equals(model.subject()) ? ids : null;
        return Body.of(model, models.referencesOf(model), reference -> call(reference, narrowing));
    }

    /** Only the columns can be had of a model that Java makes, until its rows are kept somewhere. */
    private String unkept(Model model) {
        if (model.maker() != null && model.storedOrder() == null) {
            // It is made as soon as a statement reads it by name, and must not be for one that only describes it.
            return Refusal.whenRun(
                    workedOut(model, null), model.name() + " is made only for a query that names its view");
        }
        return model.maker() == null
                ? workedOut(model, null)
                : "SELECT made.* FROM (" + workedOut(model, null) + ") made, "
                        + Refusal.relation(model.name()
                                + " is made by Jarquet itself; run `jarquet index` on the dataset to have it here");
    }

    private Call call(Reference reference, Narrowing narrowing) {
        String name = reference.target();
        if (reference.form() == Form.JDK_FACTS) {
            return new Call(tableMacro("jdk_facts_" + name, "", () -> sources.jdkFacts(name)), "");
        } else if (reference.form() == Form.PRESENCE) {
            Definition macro = new Definition(Kind.MACRO, PRIVATE + "has_" + name);
            return new Call(define(macro, "", () -> String.valueOf(sources.has(name))), "");
        }
        Model model = models.modelOf(reference);
        if (model != null && model.isScalar()) {
            Definition macro = new Definition(Kind.MACRO, PRIVATE + name);
            return new Call(define(macro, model.parameters(), () -> workedOut(model, null)), "");
        }
        String key = model == null ? table(name).scope().ownerColumn() : model.key();
        boolean isNarrowedByModel = reference.isNarrowed();
        String ids = key == null || isNarrowedByModel || reference.form() == Form.WHOLE ? null : narrowing.idsOf(key);
        boolean isNarrowed = isNarrowedByModel || ids != null;
        String macro = model == null
                ? ofTable(table(name), reference.isOptional(), isNarrowed)
                : isNarrowed ? narrowed(model) : whole(model);
        return new Call(macro, Objects.requireNonNullElse(ids, ""));
    }

    private String ofTable(Table table, boolean isOptional, boolean isNarrowed) {
        boolean isMissed = isOptional && !sources.has(table.name());
        if (isMissed) {
            missedTables.add(table.name());
        }
        String key = table.scope().ownerColumn();
        String name = (isMissed ? "no_" : "stored_") + table.name();
        Supplier<String> rows =
                () -> isMissed ? "SELECT " + Refusal.nulls(table, 0) + " WHERE false" : sources.table(table);
        if (isNarrowed) {
            return tableMacro(name + "_of", IDS, () -> among(rows.get(), key));
        }
        return tableMacro(name, "", () -> {
            if (!sources.hasOrphans() || !key.equals("class_id")) {
                return rows.get();
            }
            return "FROM (" + rows.get() + ") SEMI JOIN " + ofTable(table("entries"), false, false)
                    + "() USING (class_id)";
        });
    }

    private String whole(Model model) {
        return tableMacro(model.name(), model.parameters(), () -> {
            String kept = kept(model);
            return checked(model, kept == null ? unkept(model) : kept);
        });
    }

    private String narrowed(Model model) {
        return tableMacro(model.name() + "_of", joined(IDS, model.parameters()), () -> {
            if (model.subject() != null && (!model.sums().isEmpty() || kept(model) == null)) {
                return checked(model, workedOut(model, IDS));
            }
            return among(
                    "FROM " + whole(model) + "(" + arguments(model.parameters()) + ")",
                    Objects.requireNonNull(model.key()));
        });
    }

    private @Nullable String kept(Model model) {
        if (model.storedOrder() == null && !model.isHeld()) {
            return null;
        }
        String kept =
                sources.kept(model, () -> "FROM " + tableMacro(model.name() + "_anew", "", () -> unkept(model)) + "()");
        if (kept == null) {
            return null;
        }
        // Without this, an answer from the index would lack the remark of one that is worked out.
        for (String table : models.needsOf(model).tables()) {
            if (!sources.has(table)) {
                missedTables.add(table);
            }
        }
        return model.sums().isEmpty() ? kept : summed(model, kept);
    }

    /** Adds up the parts in which a model's sums are kept. */
    public static String summed(Model model, String parts) {
        StringBuilder sums = new StringBuilder();
        for (String column : model.sums()) {
            sums.append(", sum(").append(column).append(")::BIGINT AS ").append(column);
        }
        return "SELECT * EXCLUDE (" + String.join(", ", model.sums()) + ")" + sums + " FROM (" + parts
                + ") GROUP BY ALL";
    }

    private String checked(Model model, String query) {
        for (String name : model.neededTables()) {
            if (!sources.has(name)) {
                return "SELECT answer.* FROM (" + query + ") answer, " + ofTable(table(name), false, false) + "()";
            }
        }
        return query;
    }

    private static String among(String query, String key) {
        return "FROM (" + query + ") SEMI JOIN query_table(" + IDS + ") USING (" + key + ")";
    }

    private String tableMacro(String name, String parameters, Supplier<String> body) {
        return define(new Definition(Kind.TABLE_MACRO, PRIVATE + name), parameters, body);
    }

    private String define(Definition definition, String parameters, Supplier<String> body) {
        if (!statements.containsKey(definition)) {
            // Making the body defines the parts, which so come first.
            String statement = definition.create(parameters, body.get());
            statements.put(definition, statement);
        }
        return definition.name();
    }

    private Table table(String name) {
        return Objects.requireNonNull(models.table(name), name);
    }

    /** Returns the arguments that pass these parameters on. No default value has a comma. */
    private static String arguments(String parameters) {
        StringBuilder arguments = new StringBuilder();
        for (String parameter : parameters.split(",", -1)) {
            int assignment = parameter.indexOf(":=");
            String name = (assignment < 0 ? parameter : parameter.substring(0, assignment)).strip();
            arguments.append(arguments.isEmpty() ? "" : ", ").append(assignment < 0 ? name : name + " := " + name);
        }
        return arguments.toString();
    }

    private static String joined(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + ", " + second;
    }
}
