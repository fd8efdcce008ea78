package io.jarquet.queries;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Questions run side by side on one corpus, and can be cancelled. */
class ConcurrencyTest extends ReportTestBase {
    private static final int LIBRARIES = 4;
    private static final String ENDLESS = "SELECT sum(hash(range)) FROM range(1e15::BIGINT)";

    /** Library N has one class, with N calls. */
    @Override
    protected void writeCorpus(Path repository) throws IOException {
        for (int n = 1; n <= LIBRARIES; n++) {
            new Jar()
                    .addAll(Javac.compile("class C" + n + " { void m() { " + "System.gc();".repeat(n) + " } }"))
                    .writeTo(jarOf(repository, "g:a" + n + ":1"));
        }
    }

    @Test
    void eachQuestionKeepsItsOwnSelection() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(LIBRARIES);
        List<Future<Long>> answers = threads.invokeAll(IntStream.rangeClosed(1, LIBRARIES)
                .mapToObj(n -> (Callable<Long>) () -> corpus.uses(
                                "java.lang.System#gc",
                                UsesOptions.of(ReportOptions.defaults().only("g:a" + n)))
                        .rows()
                        .get(0)
                        .getLong("sites"))
                .toList());
        threads.shutdown();
        for (int n = 1; n <= LIBRARIES; n++) {
            assertThat(answers.get(n - 1).get()).isEqualTo(n);
        }
    }

    /** The second gives some rows first, and DuckDB's driver cannot cancel a query that does. */
    @ParameterizedTest
    @ValueSource(strings = {ENDLESS, "FROM range(1e15::BIGINT) WHERE range < 10000000 OR hash(range) = 0"})
    void anInterruptEndsOneQuestionAndNoOther(String sql) throws Exception {
        CountDownLatch started = new CountDownLatch(sql.equals(ENDLESS) ? 0 : 1);
        FutureTask<Void> question = new FutureTask<>(() -> corpus.forEachRow(sql, row -> started.countDown()), null);
        Thread thread = new Thread(question);
        thread.start();
        assertThat(started.await(1, MINUTES)).isTrue();
        assertThat(query("SELECT count(*) FROM classes")).containsExactly("4");

        thread.interrupt();
        assertThatThrownBy(() -> question.get(1, MINUTES)).hasCauseInstanceOf(CancellationException.class);
        assertThat(query("SELECT count(*) FROM classes")).containsExactly("4");
    }

    @Test
    void closingTheCorpusEndsItsQuestions() {
        Corpus own = Corpus.open(dataset);
        FutureTask<Result> question = new FutureTask<>(() -> own.query(ENDLESS));
        new Thread(question).start();
        assertThat(own.show("C1")).contains("System.gc");

        own.close();
        assertThatThrownBy(() -> question.get(1, MINUTES)).hasCauseInstanceOf(CancellationException.class);
    }
}
