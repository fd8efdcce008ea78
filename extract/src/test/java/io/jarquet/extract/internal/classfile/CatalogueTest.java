package io.jarquet.extract.internal.classfile;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the catalogue against the lists of the specification, Java SE 25. */
class CatalogueTest {
    private static final Parsed ALL = new Parsed(new Tables(), new ArrayList<>());

    @BeforeAll
    static void parseEveryClass() {
        var contract = new ParserContract();
        for (byte[] bytes : Parsed.CATALOGUE.values()) {
            ALL.faults().addAll(contract.verify(bytes));
            ALL.tables().append(contract.rows);
        }
    }

    @Test
    void noClassHasAFault() {
        assertThat(ALL.faults()).isEmpty();
    }

    @Test
    void hasEveryOpcode() {
        // JVMS 7 lists 0x00 to 0xc9. One of them, wide, is a column.
        assertThat(distinct("instructions", "opcode")).hasSize(0xC9).doesNotContain("wide");
        assertThat(ALL.rows("instructions", "opcode", Parsed.where("is_wide", true)))
                .hasSameElementsAs(words("iload lload fload dload aload istore lstore fstore dstore astore ret iinc"));
    }

    @Test
    void hasEveryConstantTagAndKindOfHandle() {
        assertThat(distinct("constants", "tag")).hasSameElementsAs(words("""
                Utf8 Integer Float Long Double Class String Fieldref Methodref InterfaceMethodref NameAndType
                MethodHandle MethodType Dynamic InvokeDynamic Module Package"""));
        assertThat(distinct("constants", "reference_kind")).hasSameElementsAs(words("- 1 2 3 4 5 6 7 8 9"));
    }

    @Test
    void hasBothEndsOfEveryKindOfFrame() {
        assertThat(distinct("stack_map_frames", "frame_type"))
                .containsAll(words("- 0 63 64 127 247 248 249 250 251 252 253 254 255"));
    }

    @Test
    void hasEveryVerificationType() {
        assertThat(distinct("stack_map_frames", "locals").stream()
                        .flatMap(locals -> Stream.of(locals.split(", ", -1)))
                        .map(type -> type.replaceAll(" .*", "")))
                .containsAll(words("top int float double long null uninitialized_this class uninitialized"));
    }

    @Test
    void hasEveryAttributeDecoded() {
        assertThat(new TreeSet<>(ALL.rows("attributes", "name", row -> row.get("raw_bytes") == null)))
                .hasSameElementsAs(words("""
                        ConstantValue Code StackMapTable Exceptions InnerClasses EnclosingMethod Synthetic Signature
                        SourceFile SourceDebugExtension LineNumberTable LocalVariableTable LocalVariableTypeTable
                        Deprecated RuntimeVisibleAnnotations RuntimeInvisibleAnnotations
                        RuntimeVisibleParameterAnnotations RuntimeInvisibleParameterAnnotations
                        RuntimeVisibleTypeAnnotations RuntimeInvisibleTypeAnnotations AnnotationDefault
                        BootstrapMethods MethodParameters Module ModulePackages ModuleMainClass NestHost NestMembers
                        Record PermittedSubclasses StackMap"""));
    }

    @Test
    void hasEveryAnnotationTargetAndKindOfValue() {
        List<String> targets = Stream.of(
                        IntStream.of(0, 1), IntStream.rangeClosed(0x10, 0x17), IntStream.rangeClosed(0x40, 0x4B))
                .flatMap(range -> range.mapToObj(Integer::toString))
                .toList();
        assertThat(ALL.rows("annotations", "target_type", Parsed.where("kind", "type")))
                .hasSameElementsAs(targets);
        assertThat(distinct("annotations", "location"))
                .hasSameElementsAs(words("class field method code record_component"));
        assertThat(distinct("annotation_values", "kind"))
                .hasSameElementsAs(
                        words("byte char double float int long short boolean string enum class annotation array"));
    }

    @Test
    void hasEveryVersionAndAFutureOne() {
        assertThat(distinct("classes", "major_version minor_version"))
                .contains("45|3", "69|65535", "99|0")
                .containsAll(IntStream.rangeClosed(46, 69)
                        .mapToObj(major -> major + "|0")
                        .toList());
    }

    @Test
    void hasTheLongestMethodAndAFullPool() {
        assertThat(distinct("methods", "code_length")).contains("65535");
        assertThat(distinct("classes", "constant_pool_count")).contains("65535");
        assertThat(distinct("instructions", "constant_index")).contains("65534");
    }

    @Test
    void fillsEveryColumnButThoseForDamage() {
        List<String> empty = new ArrayList<>();
        for (Table table : ALL.tables().all()) {
            for (Column column : table.columns()) {
                if (table.scope().isOfClasses() && table != ALL.tables().classFile.faults && column.valueCount() == 0) {
                    empty.add(table.name() + "." + column.name());
                }
            }
        }
        assertThat(empty)
                .containsExactlyInAnyOrder(
                        "constants.raw_bytes",
                        "source_debug_extensions.raw_bytes",
                        "local_variables.signature_name",
                        "local_variables.signature_length");
    }

    @Test
    void classesThatShareABufferGiveTheSameRowsAsAlone() throws MalformedClassException {
        var shared = new Parsed(new Tables(), List.of());
        var parser = new ClassParser(shared.tables(), Set.of(), 256);
        for (Map.Entry<String, byte[]> entry : Parsed.CATALOGUE.entrySet()) {
            parser.check(entry.getValue(), entry.getValue().length);
            parser.emit(1, new byte[32]);
        }
        for (Table table : ALL.tables().all()) {
            for (Column column : table.columns()) {
                assertThat(shared.tables()
                                .named(table.name())
                                .columns()
                                .get(table.columns().indexOf(column))
                                .toArray())
                        .as(table.name() + "." + column.name())
                        .isEqualTo(column.toArray());
            }
        }
    }

    private static Set<String> distinct(String table, String columns) {
        return new TreeSet<>(ALL.rows(table, columns));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
