package io.jarquet.extract.differential;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.fixtures.ForgedFlow;
import io.jarquet.fixtures.RealJars;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Compares {@code operands} and {@code ignored_results} with ASM's Analyzer. A value must have ASM's source where that
 * finds one, and be {@code merged} where it finds more. It takes a folder as {@link DifferentialTest} does.
 */
class FlowDifferentialTest {
    private final Tables tables = new Tables();
    private final ClassParser parser = new ClassParser(tables, Set.of("constants", "instructions"), 256);
    private final Set<String> seen = new HashSet<>();
    private final List<String> differences = new ArrayList<>();
    private final Map<String, Long> counts = new TreeMap<>();

    @Test
    void asmFindsTheSameSources() throws IOException {
        String folder = System.getProperty(Differential.FOLDER, "");
        if (folder.isEmpty()) {
            compare("forged", ForgedFlow.build());
            Inputs.folder(RealJars.folder(), this::compare);
        } else {
            Inputs.folder(Path.of(folder), this::compare);
        }

        differences.forEach(System.out::println);
        System.out.printf("%,d distinct classes, %,d differences, %s%n", seen.size(), differences.size(), counts);
        assertThat(differences.stream().limit(10)).isEmpty();
        assertThat(counts).containsKeys("constant", "merged");
    }

    private void compare(String name, byte[] classFile) {
        if (!seen.add(Differential.sha256(classFile))) {
            return;
        }
        var node = new ClassNode(Opcodes.ASM9);
        AsmReader reader;
        try {
            tables.clear();
            parser.check(classFile, classFile.length);
            reader = new AsmReader(Oracle.withKnownVersion(classFile));
            reader.accept(node, AsmReader.SKIP_FRAMES | AsmReader.SKIP_DEBUG);
        } catch (MalformedClassException | RuntimeException refusal) {
            count("unreadable classes");
            return;
        }
        parser.emit(1, new byte[32]);
        var operands = byMethod(tables.flow.operands);
        var ignored = byMethod(tables.flow.ignoredResults);
        var gaps = byMethod(tables.flow.gaps);
        for (int index = 0; index < node.methods.size(); index++) {
            compare(
                    name + " " + node.methods.get(index).name,
                    node.name,
                    new AsmSources(node.methods.get(index), reader.instructionOffsets),
                    operands.getOrDefault(index, List.of()),
                    ignored.getOrDefault(index, List.of()),
                    gaps.getOrDefault(index, List.of()));
        }
    }

    private void compare(
            String method,
            String owner,
            AsmSources asm,
            List<Map<String, Object>> operands,
            List<Map<String, Object>> ignored,
            List<Map<String, Object>> gaps) {
        boolean isGivenUp = gaps.stream().anyMatch(gap -> !gap.get("reason").equals("dead_code"));
        try {
            asm.analyze(owner);
        } catch (AnalyzerException refusal) {
            count(isGivenUp ? "methods that both refuse" : "methods that only ASM refuses");
            return;
        }
        if (isGivenUp) {
            differences.add(method + ": only we give up: " + gaps);
            return;
        }
        Map<String, String> ours = operands.stream()
                .collect(toMap(row -> row.get("pc") + " " + row.get("operand_index"), FlowDifferentialTest::describe));
        operands.forEach(row -> count((String) row.get("origin")));
        if (!ours.equals(asm.operands)) {
            var expected = new TreeMap<>(asm.operands);
            expected.entrySet().removeIf(operand -> ours.remove(operand.getKey(), operand.getValue()));
            differences.add(method + ": ASM has " + expected + ", and we have " + ours);
        }
        ignored.forEach(row -> count("ignored results"));
        if (!ignored.stream().map(row -> row.get("pc")).collect(toSet()).equals(asm.ignoredResults)) {
            differences.add(method + ": ASM finds the ignored results " + asm.ignoredResults + ", and we " + ignored);
        }
    }

    private static String describe(Map<String, Object> row) {
        return Stream.of("origin", "origin_pc", "parameter_index", "text", "long_value", "double_value")
                .map(row::get)
                .filter(Objects::nonNull)
                .map(Object::toString)
                .collect(joining(" "));
    }

    private static Map<Object, List<Map<String, Object>>> byMethod(Table table) {
        return table.toMaps().stream().collect(groupingBy(row -> row.get("method_index")));
    }

    private void count(String what) {
        counts.merge(what, 1L, Long::sum);
    }
}
