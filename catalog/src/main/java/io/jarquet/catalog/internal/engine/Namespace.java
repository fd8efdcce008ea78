package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.models.internal.definition.Definition;
import io.jarquet.models.internal.definition.Definitions;
import io.jarquet.models.internal.model.Layer;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.models.internal.model.Reference.Form;
import io.jarquet.models.internal.sql.Mention;
import io.jarquet.models.internal.sql.Mention.Role;
import io.jarquet.models.internal.sql.Mentions;
import io.jarquet.models.internal.sql.Token;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the catalog's names the statements of one session have asked for, and which they have made their own. */
final class Namespace {
    private static final List<String> LISTING_PREFIXES = List.of("duckdb_", "pg_", "sqlite_", "pragma");

    private final Models models;
    private final Set<Reference> read = new LinkedHashSet<>();
    private final Set<Reference> described = new LinkedHashSet<>();
    private final Set<Definition> taken = new HashSet<>();
    private boolean listsAll;

    Namespace(Models models) {
        this.models = models;
    }

    /** Returns the names whose rows a statement may read. */
    Set<Reference> read() {
        return read;
    }

    /** Returns the names of which only the columns matter. */
    Set<Reference> described() {
        return described;
    }

    boolean isTaken(Definition definition) {
        return taken.contains(definition);
    }

    /** Notes what a statement names, and returns whether anything is new. */
    boolean note(Statement statement) {
        int before = read.size() + described.size();
        List<Mention> mentions = Mentions.in(statement.tokens());
        Set<String> local = new HashSet<>();
        for (Mention mention : mentions) {
            if (mention.role() == Role.STEP) {
                local.add(mention.name());
            }
        }
        Statement.Creation creation = statement.creation();
        for (Mention mention : mentions) {
            if (mention.role() == Role.STEP || (creation != null && mention.index() == creation.index())) {
                continue;
            }
            boolean isCalled = mention.role() == Role.CALL;
            Reference reference = visible(mention.name(), isCalled, statement.isOwn());
            if (reference == null) {
                if (mention.role() == Role.RELATION && !statement.isOwn() && isUnknown(mention, local)) {
                    // DuckDB suggests the nearest name among those that exist.
                    describeAll();
                }
            } else if (!taken.contains(Definitions.offered(models, reference))) {
                refuseIfReplaced(statement, creation, reference);
                // A step may cover the view in only a part of the statement.
                boolean isCovered = !isCalled && local.contains(mention.name());
                if (!isCovered || !needsJdk(reference)) {
                    // DuckDB cannot describe what Java has not made yet.
                    boolean isDescribed = statement.isDescription() && !needsMaker(reference);
                    (isDescribed || isCovered ? described : read).add(reference);
                }
            }
        }
        if (listsTheCatalog(statement.tokens())) {
            describeAll();
        }
        return read.size() + described.size() > before;
    }

    /** Leaves these names to the script from now on. */
    void take(List<Definition> definitions) {
        taken.addAll(definitions);
    }

    void release(List<Definition> definitions) {
        definitions.forEach(taken::remove);
    }

    /** Forgets all names but these, so that one that cannot be defined does not fail the statements that follow. */
    void keepOnly(Set<Definition> defined) {
        read.removeIf(reference -> !defined.contains(Definitions.offered(models, reference)));
        listsAll &= !described.removeIf(reference -> !defined.contains(Definitions.offered(models, reference)));
    }

    boolean usesJdk() {
        return read.stream().anyMatch(this::needsJdk);
    }

    boolean hasRead(String table) {
        return read.stream().anyMatch(reference -> {
            Model model = models.modelOf(reference);
            return model == null
                    ? reference.target().equals(table)
                    : models.needsOf(model).tables().contains(table);
        });
    }

    private boolean needsJdk(Reference reference) {
        Model model = models.modelOf(reference);
        return model != null && models.needsOf(model).jdk();
    }

    private boolean needsMaker(Reference reference) {
        Model model = models.modelOf(reference);
        return model != null && models.needsOf(model).models().stream().anyMatch(part -> part.maker() != null);
    }

    private @Nullable Reference visible(String name, boolean isCalled, boolean isOwn) {
        Reference reference = models.resolve(name, isCalled);
        if (reference == null || (isOwn && reference.isNarrowed())) {
            return reference;
        } else if (reference.form() != Form.PLAIN && reference.form() != Form.WHOLE) {
            return null;
        }
        Model model = models.modelOf(reference);
        return isOwn || model == null || model.isPublic() || model.layer() == Layer.KEPT ? reference : null;
    }

    private boolean isUnknown(Mention mention, Set<String> local) {
        return mention.token().kind() != Token.Kind.STRING
                && !local.contains(mention.name())
                && !taken.contains(new Definition(Definition.Kind.VIEW, mention.name()));
    }

    private void refuseIfReplaced(Statement statement, Statement.@Nullable Creation creation, Reference reference) {
        if (creation != null && creation.definitions().contains(Definitions.offered(models, reference))) {
            throw new JarquetException(
                    statement.place(1) + reference.target() + " is part of the dataset; choose another name");
        }
    }

    /** Those that need a JDK are left out, since reading one takes a while. */
    private void describeAll() {
        if (listsAll) {
            return;
        }
        listsAll = true;
        for (Table table : models.tables()) {
            described.add(new Reference(Form.PLAIN, table.name()));
        }
        for (Model model : models.all()) {
            if (model.isPublic() && !models.needsOf(model).jdk()) {
                described.add(new Reference(Form.PLAIN, model.name()));
            }
        }
    }

    private static boolean listsTheCatalog(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            String word = tokens.get(i).kind() == Token.Kind.STRING
                    ? ""
                    : tokens.get(i).text();
            boolean isComputedName = word.equals("query_table")
                    && !(i + 3 < tokens.size()
                            && tokens.get(i + 2).kind() == Token.Kind.STRING
                            && tokens.get(i + 3).is(")"));
            if (isComputedName || word.equals("show") || word.equals("information_schema")) {
                return true;
            }
            for (String prefix : LISTING_PREFIXES) {
                if (word.startsWith(prefix)) {
                    return true;
                }
            }
        }
        return tokens.size() == 1 && tokens.get(0).is("describe");
    }
}
