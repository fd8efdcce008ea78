package io.jarquet.extract.differential;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.fixtures.RealJars;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Holds the parser's rows against an {@link Oracle}'s. */
public final class Differential {
    /** The system property that names a folder of jars or classes to compare, in place of the usual inputs. */
    static final String FOLDER = "jarquet.differential";

    private final Oracle oracle;
    private final Tables tables = new Tables();
    private final ClassParser parser =
            new ClassParser(tables, tables.flow.all().stream().map(Table::name).collect(toSet()), 256);
    private final List<Table> classTables = tables.all().stream()
            .filter(table -> table.scope().isOfClasses() && !table.name().equals("class_faults"))
            .filter(table -> !tables.flow.all().contains(table)) // FlowDifferentialTest compares these
            .toList();

    private final Set<String> seen = new HashSet<>();
    private final List<String> differences = new ArrayList<>();
    private final List<String> refusedByBoth = new ArrayList<>();
    private long rowCount;

    private record Damage(String table, String part, Consumer<List<Map<String, Object>>> action) {}

    public Differential(Oracle oracle) {
        this.oracle = oracle;
    }

    /** Compares each distinct class of the inputs. A class that only one side finds faulty is a difference. */
    public void assertAgreement() throws IOException {
        String folder = System.getProperty(FOLDER, "");
        if (folder.isEmpty()) {
            Inputs.catalogue(this::compare);
            Inputs.folder(RealJars.folder(), this::compare);
            Inputs.jdk(25, this::compare);
        } else {
            Inputs.folder(Path.of(folder), this::compare);
        }
        differences.forEach(System.out::println);
        System.out.printf(
                "%s: %,d distinct classes, %,d rows, %,d differences. Refused by both: %s%n",
                oracle.getClass().getSimpleName(), seen.size(), rowCount, differences.size(), refusedByBoth);
        assertThat(differences.stream().limit(10)).isEmpty();
        assertThat(rowCount).isPositive();
        if (folder.isEmpty()) {
            assertThat(seen).hasSizeGreaterThan(4_500);
            assertThat(refusedByBoth).singleElement().asString().endsWith("LocaleElements_zh__PINYIN.class");
        }
    }

    /** Proves that the comparison can fail: for each table, by dropping a row. */
    void assertNoticesALostRowInAnyTable() {
        List<Damage> damages = new ArrayList<>();
        classTables.forEach(table ->
                damages.add(new Damage(table.name(), "a row", rows -> rows.remove(rows.size() - 1))));
        assertNotices(damages);
    }

    /** Proves that the comparison can fail: for each column, by changing a value. */
    public void assertNoticesAChangeToAnyColumn() {
        List<Damage> damages = new ArrayList<>();
        for (Table table : classTables) {
            for (Column column : table.columns().subList(1, table.columns().size())) {
                damages.add(new Damage(
                        table.name(), column.name(), rows -> rows.get(0).put(column.name(), "changed")));
            }
        }
        assertNotices(damages);
    }

    private void assertNotices(List<Damage> unnoticed) {
        List<byte[]> catalogue = new ArrayList<>();
        Inputs.catalogue((name, bytes) -> catalogue.add(bytes));
        catalogue.sort(Comparator.comparingInt(bytes -> bytes.length));
        for (int i = 0; i < catalogue.size() && !unnoticed.isEmpty(); i++) {
            byte[] classFile = catalogue.get(i);
            Rows whole = parse(classFile);
            assertThat(differences(oracle.read(classFile), parse(classFile))).isEmpty();
            unnoticed.removeIf(damage -> !whole.of(damage.table).isEmpty() && notices(classFile, damage));
        }
        assertThat(unnoticed)
                .extracting(damage -> damage.table + ": " + damage.part)
                .as("not compared")
                .isEmpty();
    }

    private boolean notices(byte[] classFile, Damage damage) {
        Rows ours = parse(classFile);
        damage.action.accept(ours.of(damage.table));
        return !differences(oracle.read(classFile), ours).isEmpty();
    }

    private void compare(String name, byte[] classFile) {
        if (!seen.add(sha256(classFile))) {
            return;
        }
        Rows ours = parse(classFile);
        List<Map<String, Object>> faults = ours.of("class_faults");
        Rows expected;
        try {
            expected = oracle.read(classFile);
        } catch (RuntimeException refusal) {
            if (faults.isEmpty()) {
                differences.add(name + ": only the oracle refuses it: " + refusal + " "
                        + Arrays.stream(refusal.getStackTrace()).limit(3).toList());
            } else {
                refusedByBoth.add(name);
            }
            return;
        }
        if (faults.isEmpty()) {
            classTables.forEach(table -> rowCount += ours.of(table.name()).size());
            differences(expected, ours).forEach(difference -> differences.add(name + ": " + difference));
        } else {
            differences.add(name + ": only we find it faulty: " + faults.get(0));
        }
    }

    private List<String> differences(Rows expected, Rows ours) {
        oracle.reconcile(expected, ours);
        return expected.differencesFrom(ours);
    }

    private Rows parse(byte[] classFile) {
        var rows = new Rows(Map.of());
        try {
            tables.clear();
            parser.check(classFile, classFile.length);
            parser.emit(1, HexFormat.of().parseHex(sha256(classFile)));
            tables.all().forEach(table -> rows.of(table.name()).addAll(table.toMaps()));
        } catch (MalformedClassException e) {
            rows.of("class_faults").add(Map.of("message", String.valueOf(e.getMessage())));
        }
        return rows;
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
