package io.jarquet.extract.internal.classfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.TextColumn;
import io.jarquet.schema.internal.rows.TextPool;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What must hold for any bytes at all. Its parsers are reused, as a worker's is, so that leftover state shows. */
final class ParserContract {
    private static final int MAX_DEPTH = 256;

    final Tables rows = new Tables();

    private final ClassParser parser = new ClassParser(rows, Set.of(), MAX_DEPTH);
    private final Tables fewRows = new Tables();
    private final ClassParser skipping = new ClassParser(fewRows, detailTables(), MAX_DEPTH);

    static Set<String> detailTables() {
        return new Tables()
                .all().stream()
                        .filter(table -> table.scope() == Scope.CLASS_DETAIL)
                        .map(Table::name)
                        .collect(toSet());
    }

    /** Parses the bytes into {@link #rows}, and returns the fault of the class or those of its attributes. */
    List<Fault> verify(byte[] bytes) {
        rows.clear();
        fewRows.clear();
        List<Fault> faults = parse(parser, bytes, bytes.length);
        byte[] withGarbage = Arrays.copyOf(bytes, bytes.length + 16);
        Arrays.fill(withGarbage, bytes.length, withGarbage.length, (byte) 0x81);
        assertEquals(faults, parse(skipping, withGarbage, bytes.length), "faults with tables skipped");
        for (Table table : rows.all()) {
            int kept = table.scope() == Scope.CLASS ? table.rowCount() : 0;
            assertEquals(kept, fewRows.named(table.name()).rowCount(), table.name());
        }
        if (rows.classFile.classes.rowCount() == 0) {
            assertEquals(ErrorKind.MALFORMED_CLASS, faults.get(0).kind());
            assertEquals(0, rows.all().stream().mapToInt(Table::rowCount).sum(), "rows of a malformed class");
            assertEquals(0, rows.pool().size(), "text of a malformed class");
        } else {
            assertEquals(1, rows.classFile.classes.rowCount());
            assertEquals(faults.size(), rows.classFile.faults.rowCount());
            verifyColumns(rows);
            verifyBytesAreAccountedFor(bytes.length);
            FlowContract.verify(rows);
        }
        return faults;
    }

    /** Checks that each column has one value for each row that is not NULL, and that its text is UTF-8. */
    static void verifyColumns(Tables rows) {
        var texts = new BitSet();
        for (Table table : rows.all()) {
            for (Column column : table.columns()) {
                int present = column.isOptional() ? 0 : table.rowCount();
                for (int word = 0; column.isOptional() && word <= table.rowCount() / 64; word++) {
                    present += Long.bitCount(column.presenceWord(word));
                }
                assertEquals(present, column.valueCount(), () -> table.name() + "." + column.name());
                if (column instanceof TextColumn text) {
                    Arrays.stream(text.values(), 0, present).forEach(texts::set);
                }
            }
        }
        TextPool pool = rows.pool();
        assertTrue(texts.length() <= pool.size(), "a text id is from an earlier class");
        var decoder = UTF_8.newDecoder();
        for (int id : texts.stream().toArray()) {
            try {
                decoder.decode(ByteBuffer.wrap(pool.bytes(), pool.offset(id), pool.length(id)));
            } catch (CharacterCodingException e) {
                throw new AssertionError("not UTF-8: " + pool.string(id), e);
            }
        }
    }

    private static List<Fault> parse(ClassParser parser, byte[] bytes, int length) {
        try {
            parser.check(bytes, length);
        } catch (MalformedClassException e) {
            return List.of(e.fault());
        }
        return parser.emit(1, new byte[32]);
    }

    /** The sizes of JVMS chapter 4 tie rows to stored lengths, so a row too many or too few shows. */
    private void verifyBytesAreAccountedFor(int size) {
        List<Map<String, Object>> attributes = rows.classFile.attributes.toMaps();
        long frame = 24 + sum(rows.constant.constants.sizeBytes) + 2L * rows.classFile.interfaces.rowCount();
        frame += 8L * (rows.member.fields.rowCount() + rows.member.methods.rowCount());
        for (Map<String, Object> attribute : attributes) {
            if (Set.of("class", "field", "method").contains(attribute.get("location"))) {
                frame += 6 + (int) attribute.get("length");
            }
        }
        assertEquals(size, frame, "bytes of the class");
        assertEquals(sum(rows.member.methods.instructionCount), rows.code.instructions.rowCount());
        assertEquals(sum(rows.constant.constants.useCount), rows.code.instructions.constantIndex.valueCount());
        assertEquals(content(attributes, "LineNumberTable", 2), 4L * rows.debug.lineNumbers.rowCount());
        assertEquals(
                content(attributes, "LocalVariableTable", 2), 10L * rows.debug.localVariables.descriptor.valueCount());
        assertEquals(content(attributes, "Exceptions", 2), 2L * rows.member.thrownExceptions.rowCount());
        assertEquals(content(attributes, "MethodParameters", 1), 4L * rows.member.methodParameters.rowCount());
        assertEquals(content(attributes, "InnerClasses", 2), 8L * rows.nesting.innerClasses.rowCount());
        assertEquals(content(attributes, "NestMembers", 2), 2L * rows.nesting.nestMembers.rowCount());
        assertEquals(
                content(attributes, "BootstrapMethods", 2),
                4L * rows.constant.bootstrapMethods.rowCount() + 2L * rows.constant.bootstrapArguments.rowCount());
        verifyCountsFromZero(rows.annotation.annotations.annotationIndex);
        verifyCountsFromZero(rows.annotation.annotationValues.valueIndex);
    }

    /** Returns the bytes in the decoded attributes of this name, less a header for each. */
    private static long content(List<Map<String, Object>> attributes, String name, int header) {
        return attributes.stream()
                .filter(row -> row.get("name").equals(name) && row.get("raw_bytes") == null)
                .mapToLong(row -> (int) row.get("length") - header)
                .sum();
    }

    private static void verifyCountsFromZero(Column column) {
        for (int row = 0; row < column.valueCount(); row++) {
            assertEquals(row, column.boxed(row), column.name());
        }
    }

    private static long sum(Column column) {
        return Arrays.stream(column.toArray())
                .filter(Objects::nonNull)
                .mapToLong(value -> (int) value)
                .sum();
    }
}
