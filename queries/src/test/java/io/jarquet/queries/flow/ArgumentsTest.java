package io.jarquet.queries.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import io.jarquet.queries.UsesOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArgumentsTest extends ReportTestBase {
    private static final String KEYS = """
            package p;
            public class Keys {
                public static final String LATE, SHARED;
                static { LATE = "%s"; SHARED = "shared"; }
            }""";

    private static final String CALLER = """
            package p;
            class Caller {
                static final String OWN, EITHER;
                static String open = "open";
                static { OWN = "own"; if (Math.random() < 1) EITHER = "this"; else EITHER = "that"; }
                void direct() { System.getProperty("a"); System.getProperty("a", "true"); }
                void local() { String key = "b"; System.getProperty(key); }
                void finals() { System.getProperty(OWN); System.getProperty(Keys.LATE); }
                void fields() { System.getProperty(EITHER); System.getProperty(open); }
                void unknown(String key, boolean which) { System.getProperty(key); System.getProperty(which ? "c" : "d"); }
                java.util.function.UnaryOperator<String> handle() { return System::getProperty; }
                void environment() { System.getenv("HOME"); System.setProperty("a", "1"); }
                void digests() throws Exception {
                    java.security.MessageDigest.getInstance("md5");
                    java.security.MessageDigest.getInstance("MD5");
                    javax.crypto.Cipher.getInstance("AES/GCM/NoPadding");
                }
                long size;
                void take(long wide, boolean flag, char letter) {}
                void take() {}
                void own() { take(7, true, 'x'); take(size, false, 'x'); take(); size = 9; }
            }""";

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> first = Javac.compile(
                KEYS.formatted("one"),
                CALLER,
                "package p; class Far { void m() { System.getProperty(Keys.LATE); System.getProperty(Keys.SHARED); } }");
        new Jar()
                .add("p/Keys.class", first.get("p/Keys.class"))
                .add("p/Caller.class", first.get("p/Caller.class"))
                .writeTo(jarOf(repository, "g:a:1"));
        new Jar().addAll(Javac.compile(KEYS.formatted("two"))).writeTo(jarOf(repository, "g:a:2"));
        new Jar().add("p/Far.class", first.get("p/Far.class")).writeTo(jarOf(repository, "g:far:1"));

        var forged = new ClassForge("Forged");
        int call = forged.methodref("java/lang/System", "getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
        // The call finds the stack empty.
        forged.addCode(Bytes.ofHex("b8").u2(call).u1(0x57, 0xb1));
        var preset = new ClassForge("Preset");
        preset.addField(
                        0x18,
                        "KEY",
                        "Ljava/lang/String;",
                        preset.attribute("ConstantValue", Bytes.ofU2(preset.string("preset"))))
                .addCode(Bytes.ofHex("b2")
                        .u2(preset.fieldref("Preset", "KEY", "Ljava/lang/String;"))
                        .u1(0xb8)
                        .u2(preset.methodref(
                                "java/lang/System", "getProperty", "(Ljava/lang/String;)Ljava/lang/String;"))
                        .u1(0x57, 0xb1));
        new Jar()
                .add("Forged.class", forged.build())
                .add("Preset.class", preset.build())
                .writeTo(jarOf(repository, "g:forged:1"));
    }

    private Result byArgument(String target, int argument, ReportOptions options) {
        return corpus.uses(target, UsesOptions.of(options).byArgument(argument));
    }

    @Test
    void everySiteHasAValueOrAKindOfUnknown() {
        Result result = byArgument("java.lang.System#getProperty", 0, ReportOptions.defaults());

        // The fields are EITHER, open, and LATE in Far, for which the two versions of Keys disagree.
        assertThat(lines(result, "origin", "value", "sites", "classes"))
                .containsExactly(
                        "field NULL 3 2",
                        "constant a 2 1",
                        "constant b 1 1",
                        "constant one 1 1",
                        "constant own 1 1",
                        "constant preset 1 1",
                        "constant shared 1 1",
                        "handle NULL 1 1",
                        "merged NULL 1 1",
                        "not_followed NULL 1 1",
                        "parameter NULL 1 1");
        assertThat(result.remarks().get(0))
                .contains("known at 7 of 14 sites; the others are field 3,", "values could not be followed: 1 ");
    }

    @Test
    void aLongIsOneArgumentAndAValueIsSpeltByItsType() {
        assertThat(lines(byArgument("p.Caller#take", 1, ReportOptions.defaults()), "origin", "type", "value"))
                .containsExactly("absent NULL NULL", "constant boolean false", "constant boolean true");
    }

    @Test
    void theDetailGivesEachSiteItsValue() {
        var detail = UsesOptions.of(ReportOptions.defaults().detail()).byArgument(0);

        assertThat(lines(corpus.uses(List.of("p.Caller#take", "p.Caller#size"), detail), "kind", "origin", "value"))
                .containsExactly("call constant 7", "call field NULL", "call absent NULL", "write constant 9");
    }

    @Test
    void onlyAMemberHasArguments() {
        assertThatThrownBy(() -> byArgument("java.lang.System", 0, ReportOptions.defaults()))
                .hasMessageContaining("add #MEMBER");
        assertThatThrownBy(() -> byArgument("java.lang.System#exit", -2, ReportOptions.defaults()))
                .hasMessageContaining("no argument -2");
    }

    @Test
    void propertiesAndVariablesAreToldApart() {
        Result result =
                corpus.report("system-properties", ReportOptions.defaults().only("g:a"));

        assertThat(lines(result, "access", "name", "sites"))
                .contains("read property a 2", "set property a 1", "read environment HOME 1")
                .doesNotContain("read property true 1", "read property shared 1");
        assertThat(result.remarks().get(0)).doesNotContain("could not be followed");
    }

    @Test
    void anAlgorithmIsTheSameInAnyCase() {
        assertThat(report("crypto-algorithms", "service", "algorithm", "is_weak", "sites"))
                .containsExactly("MessageDigest MD5 true 2", "Cipher AES/GCM/NOPADDING false 1");
    }

    @Test
    void operandsHasItsFixedColumns() {
        assertThat(String.join(" ", corpus.query("FROM operands LIMIT 0").columns()))
                .isEqualTo(
                        "class_id method_index pc operand_index origin origin_pc parameter_index text long_value double_value");
    }
}
