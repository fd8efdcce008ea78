package io.jarquet.models.internal.model;

import io.jarquet.models.internal.model.Reference.Form;
import io.jarquet.models.internal.sql.Mention;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The tables and models by name. A model's file is read when it is first asked for, so a small question reads few. */
public final class Models {
    private static final String FOLDER = "layers";

    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, String> paths = new LinkedHashMap<>();
    private final Map<String, Model> models = new ConcurrentHashMap<>();
    private final Map<String, Map<Mention, Reference>> references = new ConcurrentHashMap<>();
    private final Map<String, Needs> needs = new ConcurrentHashMap<>();

    /**
     * All that a model rests on, directly or not.
     *
     * @param models its parts and then itself, each after its own parts
     * @param tables every table that is read, optional ones too
     * @param requiredTables those without which it fails
     */
    public record Needs(Set<Model> models, Set<String> tables, Set<String> requiredTables, boolean jdk) {}

    public Models() {
        for (Table table : new Tables().all()) {
            tables.put(table.name(), table);
        }
        for (String path : SqlResources.list(Models.class, FOLDER)) {
            if (paths.put(path.substring(path.lastIndexOf('/') + 1, path.length() - ".sql".length()), path) != null) {
                throw new IllegalStateException("two models have the name of " + path);
            }
        }
    }

    public Collection<Table> tables() {
        return tables.values();
    }

    public @Nullable Table table(String name) {
        return tables.get(name);
    }

    public @Nullable Model find(String name) {
        String path = paths.get(name);
        if (path == null) {
            return null;
        }
        return models.computeIfAbsent(
                name,
                unused -> new Model(
                        name,
                        Layer.ofFolder(path.substring(0, path.indexOf('/'))),
                        SqlResources.text(Models.class, FOLDER + "/" + path)));
    }

    public Model get(String name) {
        return Objects.requireNonNull(find(name), name);
    }

    /** Returns every model, by folder and name. */
    public List<Model> all() {
        return paths.keySet().stream().map(this::get).toList();
    }

    /** Returns what a name stands for in a model, or null if it is none of ours. */
    public @Nullable Reference resolve(String name, boolean isCalled) {
        for (Form form : Form.values()) {
            String stem = form.stemOf(name);
            Model model = find(stem);
            boolean isTable = tables.containsKey(stem);
            boolean fits = switch (form) {
                case PLAIN -> model == null ? isTable && !isCalled : model.isView() != isCalled;
                case WHOLE -> isCalled && (isTable || (model != null && !model.isScalar()));
                case NARROWED -> isCalled && (isTable || (model != null && model.key() != null));
                case STORED, OPTIONAL -> isTable && !isCalled;
                case OPTIONAL_NARROWED, PRESENCE -> isTable && isCalled;
                case JDK_FACTS -> !stem.isEmpty() && !isCalled;
            };
            if (fits) {
                return new Reference(form, stem);
            }
        }
        return null;
    }

    /** Returns what each of a model's mentions of another model or a table stands for. */
    public Map<Mention, Reference> referencesOf(Model model) {
        return references.computeIfAbsent(model.name(), unused -> {
            Set<String> steps = new HashSet<>();
            Map<Mention, Reference> found = new LinkedHashMap<>();
            for (Mention mention : model.mentions()) {
                boolean isCalled = mention.role() == Mention.Role.CALL;
                if (mention.role() == Mention.Role.STEP) {
                    steps.add(mention.name());
                } else if (isCalled || (mention.role() == Mention.Role.RELATION && !steps.contains(mention.name()))) {
                    Reference reference = resolve(mention.name(), isCalled);
                    if (reference != null) {
                        found.put(mention, reference);
                    }
                }
            }
            return found;
        });
    }

    /** Returns the model that a reference leads to, or null if it leads to a table. */
    public @Nullable Model modelOf(Reference reference) {
        return switch (reference.form()) {
            case PLAIN, WHOLE, NARROWED -> find(reference.target());
            default -> null;
        };
    }

    public Needs needsOf(Model model) {
        Needs known = needs.get(model.name());
        if (known != null) {
            return known;
        }
        Set<Model> parts = new LinkedHashSet<>();
        Set<String> read = new LinkedHashSet<>(model.neededTables());
        Set<String> required = new LinkedHashSet<>(read);
        boolean jdk = false;
        for (Reference reference : new ArrayList<>(referencesOf(model).values())) {
            Model part = modelOf(reference);
            if (part != null) {
                Needs below = needsOf(part);
                parts.addAll(below.models);
                read.addAll(below.tables);
                required.addAll(below.requiredTables);
                jdk |= below.jdk;
            } else if (reference.form() == Form.JDK_FACTS) {
                jdk = true;
            } else {
                read.add(reference.target());
                if (!reference.isOptional()) {
                    required.add(reference.target());
                }
            }
        }
        parts.add(model);
        Needs found = new Needs(parts, read, required, jdk);
        needs.put(model.name(), found);
        return found;
    }
}
