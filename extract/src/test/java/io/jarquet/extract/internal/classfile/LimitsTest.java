package io.jarquet.extract.internal.classfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    private static final int FULL = 0xFFFF;

    /** This many lists of 65,535 rows are more than a buffer holds before they overflow. */
    private static final int LISTS = 40;

    private final ClassForge forge = new ClassForge("A");
    private final Tables rows = new Tables();
    private final List<String> overflowed = new ArrayList<>();
    private long rowsThatLeft;

    @Test
    void valuesMayNestAsDeepAsTheLimitAndNoDeeper() {
        forge.addField(0, "at", "I", nested(256))
                .addField(0, "past", "I", nested(257))
                .addField(0, "after", "I", nested(1));
        Parsed parsed = Parsed.of(forge);
        assertThat(parsed.messages())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded: RuntimeVisibleAnnotations of field 1, at byte ")
                .endsWith("annotation values nest more than 256 levels deep (see --max-annotation-depth)");
        assertThat(parsed.rows("annotations", "annotation_index member_index")).containsExactly("0|0", "1|2");
        assertThat(parsed.rows("annotation_values", "value_index annotation_index"))
                .hasSize(257)
                .endsWith("256|1");
    }

    @Test
    void aHighLimitDoesNotOverflowTheStack() throws MalformedClassException {
        assertThat(parse(forge.addField(0, "f", "I", nested(200_000)), Set.of()))
                .isEmpty();
        assertThat(rows.annotation.annotationValues.rowCount()).isEqualTo(200_000);
        ParserContract.verifyColumns(rows);
    }

    @Test
    void framesThatNameGigabytesCostOnlyTheirAttribute() {
        Bytes locals = Bytes.ofU2(FULL).repeat(FULL, Bytes.ofHex("07").u2(forge.type("x".repeat(65_000))));
        Bytes frames = Bytes.ofHex("0001 ff 0000").add(locals).u2(0);
        Parsed parsed = Parsed.of(forge.addCode(Bytes.ofHex("b1"), forge.attribute("StackMapTable", frames)));
        assertThat(parsed.messages())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded: StackMapTable of the code of method 0")
                .contains("32 MiB");
        assertThat(parsed.rows("instructions", "opcode")).containsExactly("return");
    }

    @Test
    void aSmallClassMayBuildTextOnlyInProportionToItsSize() {
        Bytes frame = Bytes.ofHex("40 07").u2(forge.type("x".repeat(2000)));
        forge.addCode(
                Bytes.ofHex("b1"),
                forge.attribute("StackMapTable", Bytes.ofU2(2000).repeat(2000, frame)));

        assertThat(Parsed.of(forge).messages())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded: StackMapTable")
                .contains("more than " + (262_144 + 128 * forge.build().length) + " bytes");
    }

    @Test
    void manyReferencesToOneLongNameStoreItOnce() throws MalformedClassException {
        int name = forge.utf8("L" + "x".repeat(65_000) + ";");
        forge.addAttribute("RuntimeVisibleAnnotations", Bytes.ofU2(FULL).repeat(FULL, Bytes.ofU2(name, 0)));
        assertThat(parse(forge, Set.of())).isEmpty();
        assertThat(rows.annotation.annotations.rowCount()).isEqualTo(FULL);
        assertThat(rows.usedBytes()).isLessThan(4 << 20);
    }

    @Test
    void aPoolOfDamagedTextPastTheLimitIsRefused() {
        Bytes invalid = new Bytes().repeat(65_000, Bytes.ofHex("ff"));
        for (int i = 0; i < 180; i++) {
            forge.utf8(Bytes.ofU2(i).add(invalid));
        }
        assertThatThrownBy(() -> parse(forge, Set.of()))
                .isInstanceOfSatisfying(
                        MalformedClassException.class,
                        e -> assertThat(e.fault().kind()).isEqualTo(ErrorKind.LIMIT_EXCEEDED));
    }

    @Test
    void faultsPastAThousandAreCountedButNotListed() {
        for (int i = 0; i < 1500; i++) {
            forge.addAttribute("Synthetic", Bytes.ofHex("00"));
        }
        Parsed parsed = Parsed.of(forge);
        assertThat(parsed.messages())
                .hasSize(1001)
                .endsWith(
                        "limit_exceeded: only the first 1000 of 1500 attributes that could not be decoded are listed");
        assertThat(parsed.rows("attributes", "raw_bytes")).hasSize(1500).containsOnly("00");
    }

    static List<String> tablesThatOneClassCanFlood() {
        return List.of(
                "instructions",
                "line_numbers",
                "local_variables",
                "attributes",
                "annotation_values",
                "bootstrap_arguments");
    }

    @ParameterizedTest
    @MethodSource("tablesThatOneClassCanFlood")
    void theRowsOfAHugeClassLeaveTheBufferOnTheWay(String name) throws MalformedClassException {
        long expected = flood(name);
        assertThat(parse(forge, Set.of())).isEmpty();
        assertThat(overflowed).containsOnly(name).hasSizeGreaterThan(5);
        assertThat(rowsThatLeft + rows.named(name).rowCount()).isEqualTo(expected);
    }

    @Test
    void aSkippedTableNeverOverflows() throws MalformedClassException {
        flood("annotation_values");
        assertThat(parse(forge, Set.of("annotation_values"))).isEmpty();
        assertThat(overflowed).isEmpty();
        assertThat(rows.annotation.annotationValues.rowCount()).isZero();
        assertThat(rows.annotation.annotations.rowCount()).isEqualTo(1);
    }

    @Test
    void aHugeAttributeThatFailsAtItsEndHasLetNoRowGo() throws MalformedClassException {
        forge.addAttribute("RuntimeVisibleAnnotations", hugeAnnotation().u1(0));
        assertThat(parse(forge, Set.of())).extracting(Fault::kind).containsExactly(ErrorKind.MALFORMED_ATTRIBUTE);
        assertThat(overflowed).isEmpty();
        assertThat(rows.annotation.annotationValues.rowCount()).isZero();
    }

    /** Adds millions of rows of one table to the class, and returns how many. */
    private long flood(String table) {
        Bytes end = Bytes.ofHex("b1");
        switch (table) {
            case "instructions" -> repeat(() -> forge.addCode(new Bytes().add(new byte[FULL])));
            case "line_numbers" -> forge.addCode(end, tables("LineNumberTable", Bytes.ofU2(0, 1)));
            case "local_variables" -> forge.addCode(end, tables("LocalVariableTypeTable", Bytes.ofU2(0, 1, 1, 1, 0)));
            case "attributes" -> {
                Bytes[] markers = Collections.nCopies(FULL, forge.attribute("Synthetic", new Bytes()))
                        .toArray(Bytes[]::new);
                repeat(() -> forge.addField(0, "f", "I", markers));
            }
            case "annotation_values" -> {
                forge.addAttribute("RuntimeVisibleAnnotations", hugeAnnotation());
                return LISTS * (FULL + 1L);
            }
            default -> {
                int handle = forge.methodHandle(6, forge.methodref("A", "m", "()V"));
                Bytes method = Bytes.ofU2(handle, FULL).repeat(FULL, Bytes.ofU2(handle));
                forge.addAttribute("BootstrapMethods", Bytes.ofU2(LISTS).repeat(LISTS, method));
            }
        }
        return (long) LISTS * FULL;
    }

    private static void repeat(Runnable action) {
        for (int i = 0; i < LISTS; i++) {
            action.run();
        }
    }

    private Bytes[] tables(String name, Bytes entry) {
        Bytes attribute = forge.attribute(name, Bytes.ofU2(FULL).repeat(FULL, entry));
        return Collections.nCopies(LISTS, attribute).toArray(Bytes[]::new);
    }

    private static Bytes hugeAnnotation() {
        Bytes pair = Bytes.ofU2(1).u1('[').u2(FULL).repeat(FULL, Bytes.ofHex("73 0001"));
        return Bytes.ofU2(1, 1, LISTS).repeat(LISTS, pair);
    }

    /** Returns an attribute whose one annotation has a string in {@code depth - 1} arrays. */
    private Bytes nested(int depth) {
        Bytes body =
                Bytes.ofU2(1, 1, 1, 1).repeat(depth - 1, Bytes.ofHex("5b 0001")).hex("73 0001");
        return forge.attribute("RuntimeVisibleAnnotations", body);
    }

    private List<Fault> parse(ClassForge source, Set<String> skipped) throws MalformedClassException {
        rows.onOverflow(this::takeRows);
        var parser = new ClassParser(rows, skipped, Integer.MAX_VALUE);
        byte[] bytes = source.build();
        parser.check(bytes, bytes.length);
        return parser.emit(1, new byte[32]);
    }

    private void takeRows(Table table) {
        assertThat(table.columns())
                .filteredOn(column -> !column.isOptional())
                .allMatch(column -> column.valueCount() == table.rowCount());
        overflowed.add(table.name());
        rowsThatLeft += table.rowCount();
        table.clear();
    }
}
