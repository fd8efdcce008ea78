package io.jarquet.queries.linkage;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.changes.LibraryChange;
import io.jarquet.fixtures.changes.LibraryChanges;
import io.jarquet.queries.CheckOptions;
import io.jarquet.queries.ClassPath;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds {@code check} to what the JVM makes of the clients of generated library changes. */
@Tag("slow")
class JvmAgreementTest extends ReportTestBase {
    private static final CheckOptions DETAIL =
            CheckOptions.of(ReportOptions.defaults().detail());

    private List<LibraryChange> changes = List.of();

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        changes = LibraryChanges.generate(Files.createDirectory(repository.resolveSibling("modules")));
        for (LibraryChange change : changes) {
            change.publish(repository);
        }
    }

    @Test
    void nothingFailsBeforeTheChanges() {
        assertThat(lines(corpus.check(ClassPath.of("*-1.jar"), DETAIL))).isEmpty();
    }

    @Test
    void aClientHasAProblemJustIfTheJvmFailsIt() {
        List<Row> rows =
                corpus.check(ClassPath.of("*client-1.jar", "*-2.jar"), DETAIL).rows();

        Set<String> disagreements = new TreeSet<>();
        for (LibraryChange change : changes) {
            for (LibraryChange.Verdict verdict : change.verdicts()) {
                boolean hasProblem =
                        rows.stream().anyMatch(row -> verdict.holds(String.valueOf(row.getString("class_name"))));
                // A class that lacks a method is broken, though this client may not call it.
                if (hasProblem != (verdict.breaksBinary() || verdict.isIncomplete())) {
                    disagreements.add(change.title());
                }
            }
        }
        assertThat(disagreements)
                .as("the changes that docs/check.md lists")
                .containsExactly(
                        "a class gets a package-private abstract method",
                        "a package is exported only to a friend",
                        "a package is no longer exported",
                        "abstract class: nothing => protected abstract void m()");
        assertThat(changes).hasSizeGreaterThanOrEqualTo(200);
    }
}
