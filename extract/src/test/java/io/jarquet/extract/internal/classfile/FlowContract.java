package io.jarquet.extract.internal.classfile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What ties the rows about values to the instructions of one class, whatever its code. */
final class FlowContract {
    private static final Map<String, String> MAKERS = Map.of(
            "constant", "[ilfd]const_.*|.ipush|ldc.*",
            "null", "aconst_null",
            "field", "getfield|getstatic",
            "call", "invoke.*",
            "new", ".*new.*");

    private FlowContract() {}

    static void verify(Tables rows) {
        Set<Object> abandoned = new HashSet<>();
        Set<Object> withGap = new HashSet<>();
        for (var gap : rows.flow.gaps.toMaps()) {
            assertTrue(withGap.add(gap.get("method_index")), "a method has one gap at most");
            if (!gap.get("reason").equals("dead_code")) {
                abandoned.add(gap.get("method_index"));
            }
        }
        List<Table> ofSites = List.of(rows.flow.operands, rows.flow.lockedSites, rows.flow.ignoredResults);
        if (ofSites.stream().allMatch(table -> table.rowCount() == 0)) {
            return;
        }
        Map<List<Object>, Map<String, Object>> instructions = new HashMap<>();
        rows.code.instructions.toMaps().forEach(row -> instructions.put(place(row, "pc"), row));
        for (Table table : ofSites) {
            for (var row : table.toMaps()) {
                assertFalse(abandoned.contains(row.get("method_index")), "rows of a method that was given up");
                var site = instructions.get(place(row, "pc"));
                assertTrue(opcode(site).matches("invoke.*|(get|put).*|monitorenter"), opcode(site));
                assertEquals(site.get("constant_index"), row.get("constant_index"));
                String makers = MAKERS.get(row.getOrDefault("origin", ""));
                if (makers != null) {
                    var maker = instructions.get(place(row, "origin_pc"));
                    assertTrue(opcode(maker).matches(makers), () -> row + " is not made by " + maker);
                    assertEquals(maker.get("constant_index"), row.get("origin_constant_index"));
                }
                if (row.get("monitor_pc") != null) {
                    assertEquals("monitorenter", opcode(instructions.get(place(row, "monitor_pc"))));
                }
            }
        }
    }

    private static List<Object> place(Map<String, Object> row, String pc) {
        return List.of(row.get("method_index"), row.get(pc));
    }

    private static String opcode(Map<String, Object> instruction) {
        return (String) instruction.get("opcode");
    }
}
