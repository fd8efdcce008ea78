package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.Parsed.where;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.ForgedFlow;
import io.jarquet.fixtures.Javac;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
    private static final Parsed FORGED = Parsed.of(ForgedFlow.build());

    private static final Parsed COMPILED = Parsed.of(Javac.compile("""
            package a;
            class Flow {
                static String name = "set once";
                Object lock;
                void origins(long first, String second) {
                    String key = "k";
                    for (int i = 0; i < 3; i++) {
                        take(key, int[].class, null, this, second, lock, make(), new int[0], -first, i, 0.5f);
                    }
                }
                void locks(Object outer) {
                    before();
                    try {
                        synchronized (outer) {
                            inOuter();
                            synchronized (lock) { inBoth(); }
                            try { inOuter(); } catch (Error e) { inOuter(); }
                        }
                    } catch (RuntimeException e) { after(); }
                    after();
                }
                synchronized void whole() { inOuter(); }
                Object results(boolean which) {
                    make();
                    wide();
                    Object stored = make();
                    lock = which ? make() : null;
                    return (String) make();
                }
                static void take(Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h,
                        long i, int j, float k) {}
                static Object make() { return null; }
                static long wide() { return 0; }
                static void before() {}
                static void inOuter() {}
                static void inBoth() {}
                static void after() {}
            }""").get("a/Flow.class"));

    @Test
    void eachKindOfValueHasItsOrigin() {
        assertThat(rows(COMPILED, "origins", "operands", "operand_index origin parameter_index text double_value"))
                .containsExactly(
                        "0|constant|-|k|-",
                        "1|constant|-|[I|-",
                        "2|null|-|-|-",
                        "3|this|-|-|-",
                        "4|parameter|1|-|-",
                        "5|field|-|-|-",
                        "6|call|-|-|-",
                        "7|new|-|-|-",
                        "8|computed|-|-|-",
                        "9|merged|-|-|-",
                        "10|constant|-|-|0.5");
    }

    @Test
    void aStaticFieldShowsTheConstantThatItIsGiven() {
        assertThat(rows(COMPILED, "<clinit>", "operands", "operand_index text")).containsExactly("0|set once");
        assertThat(named("<clinit>", "operands")).containsExactly("name");
    }

    @Test
    void aSiteIsLockedFromMonitorenterToMonitorexit() {
        List<String> enters = rows(COMPILED, "locks", "instructions", "opcode pc").stream()
                .filter(row -> row.startsWith("monitorenter"))
                .map(row -> row.substring(row.indexOf('|') + 1))
                .toList();
        String outer = enters.get(0);

        assertThat(named("locks", "locked_sites"))
                .containsExactly("inOuter", "lock", "-", "inBoth", "inOuter", "inOuter");
        assertThat(rows(COMPILED, "locks", "locked_sites", "monitor_pc"))
                .containsExactly(outer, outer, outer, enters.get(1), outer, outer);
        assertThat(rows(COMPILED, "whole", "locked_sites", "pc monitor_pc")).containsExactly("0|-");
    }

    @Test
    void onlyAResultThatIsDroppedIsIgnored() {
        assertThat(rows(COMPILED, "results", "ignored_results", "pc")).containsExactly("0", "4");
        assertThat(named("results", "ignored_results")).containsExactly("make", "wide");
    }

    @Test
    void aSubroutineChangesOnlyTheLocalsThatItUses() {
        assertThat(values("subroutine")).containsExactly("1", "3", "2");
        assertThat(values("nestedSubroutines")).containsExactly("2");
    }

    @Test
    void dupAndSwapMoveValuesOfEitherWidth() {
        assertThat(String.join(" ", values("shuffles"))).isEqualTo("3 4 1 2 3 4 - 1 - 1 1 1 2 1 2 1 2 1");
    }

    @Test
    void deadCodeChangesNothingAndIsCounted() {
        assertThat(values("deadCode")).containsExactly("1");
        assertThat(FORGED.rows("flow_gaps", "method_index reason pc")).containsExactly("3|dead_code|8");
    }

    @Test
    void aHandlerSeesEveryValueThatALocalHasInItsRange() {
        assertThat(rows(FORGED, "handler", "operands", "origin origin_pc"))
                .containsExactly("constant|6", "caught|11", "constant|0", "merged|-");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            57 b1                      | 0 | the stack has too few values
            09 09 09 09 03 b1          | 4 | the stack grows past max_stack
            00 1a b1                   | 1 | a local is read that may not have been set
            03 99 0005 03 3b 1a b1     | 6 | a local is read that may not have been set
            03 c4 36 0190 b1           | 1 | a local is past max_locals
            03 99 0004 03 b1           | 4 | two paths meet with stacks of different depths
            00 a7 0001                 | 1 | a jump or a handler names pc 2, where no instruction starts
            00 00                      | 1 | execution runs past the end of the code
            03 3b a9 00                | 2 | ret does not have the return address of one subroutine
            """)
    void codeThatDoesNotVerifyCostsOnlyItsMethod(String code, int pc, String message) {
        var forge = new ClassForge("a/A");
        Bytes good = Bytes.ofHex("04 b3").u2(forge.fieldref("a/A", "f", "I")).hex("b1");

        Parsed parsed = Parsed.of(forge.addCode(good).addCode(Bytes.ofHex(code)).addCode(good));

        assertThat(parsed.faults()).isEmpty();
        assertThat(parsed.rows("operands", "method_index")).containsExactly("0", "2");
        assertThat(parsed.rows("flow_gaps", "method_index reason pc message"))
                .containsExactly("1|unverifiable|" + pc + "|" + message);
    }

    @Test
    void aMethodThatNeedsARoundForEachLocalIsPastTheLimit() {
        // Each round of the loop carries the last local's change one local further.
        var code = new Bytes().hex("03");
        for (int local = 0; local < 400; local++) {
            code.hex("59 c4 36").u2(local);
        }
        int loop = code.size();
        for (int local = 0; local < 399; local++) {
            code.hex("c4 15").u2(local + 1).hex("c4 36").u2(local).hex("a7 0003");
        }
        code.hex("c4 84 018f 0001");
        int jump = loop - code.size();

        Parsed parsed = Parsed.of(new ClassForge("a/A").addCode(code.hex("a7").u2(jump)));

        assertThat(parsed.rows("flow_gaps", "reason")).containsExactly("limit_exceeded");
    }

    private static List<String> values(String method) {
        return rows(FORGED, method, "operands", "long_value");
    }

    /** Returns the name of the member in each row's {@code constant_index}. */
    private static List<String> named(String method, String table) {
        return rows(COMPILED, method, table, "constant_index").stream()
                .map(index -> index.equals("-")
                        ? index
                        : COMPILED.rows("constants", "name", where("constant_index", Integer.valueOf(index)))
                                .get(0))
                .toList();
    }

    private static List<String> rows(Parsed parsed, String method, String table, String columns) {
        String index =
                parsed.rows("methods", "method_index", where("name", method)).get(0);
        return parsed.rows(table, columns, where("method_index", Integer.valueOf(index)));
    }
}
