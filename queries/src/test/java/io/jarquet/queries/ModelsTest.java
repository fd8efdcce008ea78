package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.models.internal.model.Layer;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.sql.Mentions;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The rules that every model and built-in report keeps. */
class ModelsTest extends ReportTestBase {
    private final Models models = new Models();

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar().addAll(Javac.compile("class A {}")).writeTo(jarOf(repository, "g:a:1"));
    }

    @Test
    void aModelReadsNoLayerBelowItsOwn() {
        for (Model model : models.all()) {
            assertThat(models.needsOf(model).models())
                    .as(model.name())
                    .allMatch(part -> part.layer().compareTo(model.layer()) <= 0);
        }
    }

    @Test
    void theIndexStoresNothingThatDependsOnAJdk() {
        assertThat(models.all())
                .filteredOn(model -> model.storedOrder() != null)
                .isNotEmpty()
                .noneMatch(model -> models.needsOf(model).jdk());
    }

    @Test
    void everyColumnOfAPublicViewIsDescribedInOrder() {
        for (Model model : models.all()) {
            if (model.isPublic() && model.isView() && models.table(model.name()) == null) {
                assertThat(lines(corpus.query("DESCRIBE " + model.name()), "column_name"))
                        .as(model.name())
                        .containsExactlyElementsOf(model.columns().keySet());
            }
        }
    }

    /** A report that named a private model would not run at all. */
    @Test
    void noBuiltInReportUsesAKeptName() {
        for (Report report : ReportLibrary.all()) {
            assertThat(report.script().statements().stream()
                            .flatMap(statement -> Mentions.in(statement.tokens()).stream()))
                    .as(report.name())
                    .extracting(mention -> models.find(mention.name()))
                    .noneMatch(model -> model != null && model.layer() == Layer.KEPT);
        }
    }
}
