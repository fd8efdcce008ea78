package io.jarquet.dataset.internal.views;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.models.internal.definition.Definitions;
import io.jarquet.models.internal.definition.Refusal;
import io.jarquet.models.internal.model.Layer;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.models.internal.model.Reference.Form;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.schema.internal.rows.Table;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The text of a dataset's {@code views.sql}: every table and public model that needs no JDK. The script looks for an
 * index when it is run, so it stays right when one is made, outdated or deleted.
 */
public final class ViewScript extends CommitSources {
    private final Models models;

    private ViewScript(Manifest manifest, Models models) {
        super(manifest, null);
        this.models = models;
    }

    /** Returns the views and macros of one commit. */
    public static String render(Manifest manifest) {
        return render(manifest, new Models());
    }

    /** Does the same with models that may have been read already. */
    public static String render(Manifest manifest, Models models) {
        return new ViewScript(manifest, models).render();
    }

    private String render() {
        Definitions definitions = new Definitions(models, this, null);
        for (Table table : models.tables()) {
            definitions.offer(new Reference(Form.PLAIN, table.name()));
            definitions.offer(new Reference(Form.WHOLE, table.name()));
        }
        for (Model model : models.all()) {
            if ((model.isPublic() || model.layer() == Layer.KEPT)
                    && !models.needsOf(model).jdk()) {
                definitions.offer(new Reference(Form.PLAIN, model.name()));
                if (model.key() != null) {
                    definitions.offer(new Reference(Form.WHOLE, model.name()));
                }
            }
        }
        return SqlResources.text(ViewScript.class, "opening.sql").replace("THIS_COMMIT", digestOfTables()) + "\n"
                + Refusal.START_DEFINING + "\n"
                + String.join("\n", definitions.statements().values()) + "\n"
                + Refusal.END_DEFINING;
    }

    @Override
    public @Nullable String kept(Model model, Supplier<String> workedOut) {
        if (model.storedOrder() == null) {
            return null;
        }
        String files = "getvariable('jarquet_index')[" + literal(model.name() + " " + digestOf(model, models)) + "]";
        return "FROM query(CASE WHEN " + files + " IS NULL THEN " + literal(workedOut.get()) + "\n    ELSE "
                + literal(parquet(files, "")) + " END)";
    }
}
