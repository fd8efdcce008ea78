package io.jarquet.queries.diff;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.changes.LibraryChange;
import io.jarquet.fixtures.changes.LibraryChanges;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the verdicts to what javac and the JVM make of generated changes and their clients. */
@Tag("slow")
class VerdictsTest extends ReportTestBase {
    private List<LibraryChange> changes = List.of();

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        changes = LibraryChanges.generate(repository.resolveSibling("modules"));
        Jar before = new Jar();
        Jar after = new Jar();
        for (LibraryChange change : changes) {
            change.publish(repository);
            if (!change.isModular()) {
                before.addAll(change.before());
                after.addAll(change.after());
            }
        }
        before.writeTo(jarOf(repository, "all:all:1"));
        after.writeTo(jarOf(repository, "all:all:2"));
    }

    @Test
    void theChangesCoverEachSectionOfChapter13() {
        assertThat(changes)
                .hasSizeGreaterThan(200)
                .extracting(LibraryChange::section)
                .contains("13.3")
                .containsAll(
                        IntStream.rangeClosed(1, 27).mapToObj(i -> "13.4." + i).toList())
                .containsAll(
                        IntStream.rangeClosed(1, 8).mapToObj(i -> "13.5." + i).toList());
    }

    @Test
    void aChangeBreaksIfAClientDoesAndTheDocsListTheRest() throws IOException {
        Map<String, List<Row>> rows = byLibrary("api_changes");
        List<LibraryChange> wrong = changes.stream()
                .filter(change -> {
                    List<Row> found = rows.getOrDefault("g:" + change.id(), List.of());
                    return any(found, "breaks_binary") != change.breaksBinary()
                            || any(found, "breaks_source") != change.breaksSource();
                })
                .toList();

        String page = Files.readString(Path.of(System.getProperty("jarquet.project"), "docs/diff.md"));
        assertThat(wrong)
                .filteredOn(change -> !page.contains("| " + change.title() + " |"))
                .isEmpty();
        assertThat(wrong).hasSizeLessThanOrEqualTo(changes.size() / 50);
        assertThat(page).contains((changes.size() - wrong.size()) + " of " + changes.size());
    }

    @Test
    void aClientNoLongerLinksIfAndOnlyIfTheJvmSaysSo() {
        Map<String, List<Row>> rows = byLibrary("api_change_users");
        List<String> wrong = new ArrayList<>();
        List<String> wrongInSource = new ArrayList<>();
        int clients = 0;
        for (LibraryChange change : changes) {
            for (LibraryChange.Verdict verdict : change.verdicts()) {
                clients++;
                List<Row> found = rows.getOrDefault("g:" + change.id(), List.of()).stream()
                        .filter(row -> verdict.holds(Objects.requireNonNull(row.getString("class_name"))))
                        .toList();
                if (any(found, "breaks_binary") != verdict.breaksBinary()) {
                    wrong.add(change.title());
                }
                if (any(found, "breaks_source") != verdict.breaksSource()) {
                    wrongInSource.add(change + ": " + verdict);
                }
            }
        }

        assertThat(wrong).containsExactly("a new default clashes with that of another interface");
        // A class file does not show how its source leaned on a generic type, a constant or varargs.
        assertThat(wrongInSource).hasSizeLessThan(clients * 11 / 200);
    }

    @Test
    void diffGivesTheRowsOfTheView() {
        assertThat(lines(corpus.diff("all:all:1", "all:all:2")))
                .hasSizeGreaterThan(200)
                .containsExactlyInAnyOrderElementsOf(query("""
                        SELECT * EXCLUDE (library, old_version, new_version, archive_id)
                        FROM api_changes WHERE library = 'all:all'"""));
    }

    private Map<String, List<Row>> byLibrary(String view) {
        return corpus.query("FROM " + view).rows().stream()
                .collect(groupingBy(row -> Objects.requireNonNull(row.getString("library"))));
    }

    private static boolean any(List<Row> rows, String column) {
        return rows.stream().anyMatch(row -> "true".equals(row.getString(column)));
    }
}
