package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each query would run for hours. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CancellationTest extends ReportTestBase {
    private static final String BEFORE_ANY_ROW = "SELECT sum(hash(range)) FROM range(10_000_000_000_000)";
    private static final String BETWEEN_ROWS =
            "SELECT range FROM range(10_000_000_000_000) WHERE range < 3_000_000 OR hash(range) = 1";

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar().add("A.class", new ClassForge("A").build()).writeTo(jarOf(repository, "x:a:1"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {BEFORE_ANY_ROW + "|duckdb_jdbc_execute", BETWEEN_ROWS + "|duckdb_jdbc_fetch"})
    void anInterruptionEndsAQuestionAndLeavesTheCorpusOpen(String query, String nativeCall) throws Exception {
        try (Corpus own = Corpus.open(dataset)) {
            var question = new FutureTask<>(() -> own.forEachRow(query, row -> {}), "done");

            startAndAwait(question, nativeCall).interrupt();

            assertThatThrownBy(question::get).hasCauseInstanceOf(CancellationException.class);
            assertThat(lines(own.query("SELECT name FROM classes"), "name")).containsExactly("A");
        }
    }

    @Test
    void closingTheCorpusEndsItsQuestions() throws Exception {
        FutureTask<Result> question;
        try (Corpus own = Corpus.open(dataset)) {
            question = new FutureTask<>(() -> own.query(BEFORE_ANY_ROW));
            startAndAwait(question, "duckdb_jdbc_execute");
        }

        assertThatThrownBy(question::get).hasCauseInstanceOf(CancellationException.class);
    }

    /** Waits until the thread has stayed in one call to DuckDB for a while. */
    private static Thread startAndAwait(Runnable question, String nativeCall) throws InterruptedException {
        Thread thread = new Thread(question);
        thread.setDaemon(true);
        thread.start();
        for (int looks = 0; looks < 20 && thread.isAlive(); Thread.sleep(10)) {
            boolean isInside = Arrays.stream(thread.getStackTrace())
                    .anyMatch(frame -> frame.getMethodName().equals(nativeCall));
            looks = isInside ? looks + 1 : 0;
        }
        return thread;
    }
}
