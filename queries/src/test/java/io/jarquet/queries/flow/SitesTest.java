package io.jarquet.queries.flow;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The facts about a site, and the reports on locks, results, handlers and shape. */
class SitesTest extends ReportTestBase {
    private static final String CATCHES = """
            package %s;
            class Catches {
                static int risky() throws java.io.IOException { return 1; }
                void last() { try { risky(); } catch (java.io.IOException e) {} }
                void several() { try { risky(); } catch (IllegalStateException | java.io.IOException e) {} catch (Error e) { last(); } }
                int returns() { try { return risky(); } catch (Exception e) {} return 0; }
                int answers() { try { return risky(); } catch (Exception e) { return 0; } }
                void leaves() { while (true) { try { risky(); } catch (Exception e) { break; } } }
                void closes() throws Exception { try (var in = System.in) { risky(); } }
                int choose(Thread.State state) { switch (state) { case NEW: return 1; case BLOCKED: return 2; default: return 0; } }
            }""";

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar()
                .addAll(Javac.compile(
                        CATCHES.formatted("named"), """
                        package p;
                        class Locks extends Thread {
                            enum Colour { RED }
                            Integer count = 0;
                            final Object lock = new Object();
                            void field() throws Exception { synchronized (count) { sleep(1); } Thread.sleep(2); }
                            void parameter(long wide, java.util.Optional<?> maybe) { synchronized (maybe) {} }
                            void made() { synchronized (Long.valueOf(1)) {} synchronized (new Short("1")) {} }
                            void plain() throws Exception { synchronized (lock) { lock.wait(); } }
                            synchronized String whole(String text) { text.trim(); return text.trim(); }
                            Runnable lambda(java.io.File file) { return () -> file.delete(); }
                            boolean checked(java.io.File file) { new StringBuilder().append(1); return file.delete(); }
                        }""", """
                        package p;
                        class Shape {
                            int tangled(int n, String text) {
                                if (n > 0 && text != null) return 1;
                                switch (n) { case 1: case 2: return 2; case 4: return 3; default: }
                                try { return Integer.parseInt(text); } catch (NumberFormatException | NullPointerException e) { return 0; }
                            }
                        }""", "package p; class User { Shape shape; Locks locks; }"))
                .writeTo(jarOf(repository, "g:a:1"));
        new Jar()
                .addAll(Javac.compile(List.of("--release", "17", "-g:none"), CATCHES.formatted("bare")))
                .writeTo(jarOf(repository, "g:bare:1"));
    }

    @Test
    void aSiteSaysWhetherItIsLockedUsedAndGenerated() {
        assertThat(query("""
                        SELECT regexp_replace(method_name, '\\$\\d$', ''), name, instruction_index, is_locked, is_result_used, is_generated
                        FROM member_uses WHERE name IN ('sleep', 'trim', 'delete', 'clone') ORDER BY method_name, pc"""))
                .containsExactly(
                        "checked delete 7 false true false",
                        "field sleep 6 true NULL false",
                        "field sleep 16 false NULL false",
                        "lambda$lambda delete 1 false false false",
                        "values clone 1 false true true",
                        "whole trim 1 true false false",
                        "whole trim 4 true true false");
    }

    @Test
    void locksOnValueBasedClassesAreFoundByTheTypeOfTheirOrigin() {
        assertThat(report("value-based-locks", ReportOptions.defaults().detail(), "api", "origin"))
                .containsExactly(
                        "java/lang/Integer field",
                        "java/util/Optional parameter",
                        "java/lang/Long call",
                        "java/lang/Short new");
    }

    @Test
    void aBlockingCallCountsOnlyUnderAMonitor() {
        assertThat(report("blocking-under-monitor", "library", "sites", "commonest"))
                .containsExactly("g:a 2 Locks.sleep, Object.wait");
    }

    @Test
    void aDroppedResultCountsWhereItMatters() {
        assertThat(report("ignored-results", "api", "result", "sites", "of_sites"))
                .containsExactly(
                        "java/io/File#delete()Z status 1 2", "java/lang/String#trim()Ljava/lang/String; value 1 2");
    }

    @Test
    void emptyCatchBlocksAreExactWithTheNamesOfVariablesAndTheCompilersOwnAreLeftOut() {
        Result result =
                corpus.report("empty-catch-blocks", ReportOptions.defaults().detail());

        assertThat(lines(result, "class_name", "method", "exception"))
                .containsExactly(
                        "named/Catches last()V java/io/IOException",
                        "named/Catches several()V java/io/IOException | java/lang/IllegalStateException",
                        "named/Catches returns()I java/lang/Exception",
                        "bare/Catches last()V java/io/IOException",
                        "bare/Catches several()V java/io/IOException | java/lang/IllegalStateException",
                        "bare/Catches leaves()V java/lang/Exception");
        assertThat(result.remarks().get(0)).contains("left out: 4 of 10 empty blocks");
    }

    @Test
    void complexityCountsBranchesTheTargetsOfCasesAndCatches() {
        assertThat(report("complex-methods", ReportOptions.defaults().param("over", 5)))
                .containsExactly("p/Shape tangled(ILjava/lang/String;)I 6 2 2 1 1 g:a");
    }

    @Test
    void couplingCountsEachClassOnceInEachDirection() {
        // Shape names Object, String, Integer, two exceptions, and the RuntimeException of a stack map.
        assertThat(report("class-coupling", "class_name", "fan_out", "fan_out_beyond_java", "fan_in"))
                .contains("p/User 3 2 0", "p/Shape 6 0 1");
    }
}
