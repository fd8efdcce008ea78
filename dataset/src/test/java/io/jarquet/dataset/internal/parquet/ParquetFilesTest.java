package io.jarquet.dataset.internal.parquet;

import static org.apache.parquet.filter2.predicate.FilterApi.binaryColumn;
import static org.apache.parquet.filter2.predicate.FilterApi.booleanColumn;
import static org.apache.parquet.filter2.predicate.FilterApi.doubleColumn;
import static org.apache.parquet.filter2.predicate.FilterApi.eq;
import static org.apache.parquet.filter2.predicate.FilterApi.gt;
import static org.apache.parquet.filter2.predicate.FilterApi.intColumn;
import static org.apache.parquet.filter2.predicate.FilterApi.longColumn;
import static org.apache.parquet.filter2.predicate.FilterApi.lt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.parquet.Sample.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetFilesTest {
    private static final int PAGE = Sample.PAGE_ROWS;
    private static final LocalDateTime TIME = LocalDateTime.of(2020, 2, 29, 23, 59, 58, 123_456_000);

    /** Row groups whose bounds are easy to get wrong: signs, bytes above 127, NaN, and nothing but NULL. */
    private static final List<List<Row>> EDGES = List.of(
            List.of(
                    new Row(7, 0, 65_535, Long.MIN_VALUE, Double.NaN, true, TIME, "z", "7f", "red"),
                    new Row(5, 1, -32_768, -1L, 1.0, true, TIME.withYear(1960), "é", "80", "blue"),
                    new Row(6, 2, 0, 0L, -0.0, true, null, "a\0b", "", "green")),
            List.of(new Row(8, 3, null, null, null, null, null, null, null, null)),
            List.of(
                    new Row(1L << 40, 4, Integer.MAX_VALUE, Long.MAX_VALUE, 2.0, false, TIME, "😀", "ff00", "blue"),
                    new Row(1L << 40, 5, Integer.MIN_VALUE, 5L, Double.NEGATIVE_INFINITY, null, TIME, "", null, null)),
            List.of(new Row(9, 6, 1, 1L, Double.NaN, false, TIME, "y".repeat(70_000), "00", "red")));

    @TempDir
    static Path folder;

    private static Path edges;

    @BeforeAll
    static void writeEdges() throws IOException {
        edges = Sample.write(folder.resolve("edges.parquet"), EDGES);
    }

    @Test
    void extremeValuesAndNullsComeBackFromEveryReader() throws Exception {
        assertAllRead(edges, EDGES.stream().flatMap(List::stream).toList());
    }

    @Test
    void anEmptyTableIsAFileOfNoRows() throws Exception {
        assertAllRead(Sample.write(folder.resolve("empty.parquet"), List.of()), List.of());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 8, 9, 63, 64, 65, 128, 256, 257, 1000})
    void rowGroupsOfAnyLengthComeBack(int length) throws Exception {
        Random random = new Random(length);
        List<List<Row>> groups = List.of(randomRows(random, 0, length), randomRows(random, length, length + 1));

        Path file = Sample.write(folder.resolve(length + ".parquet"), groups);

        assertAllRead(file, groups.stream().flatMap(List::stream).toList());
    }

    @Test
    void severalPagesComeBackWhetherTheyAreEmptyFullOrMixed() throws Exception {
        List<Row> rows = new ArrayList<>();
        IntStream.range(0, PAGE)
                .forEach(i -> rows.add(new Row(i / 1000, i, null, null, null, null, null, null, null, null)));
        IntStream.range(PAGE, 2 * PAGE)
                .forEach(i -> rows.add(new Row(i / 1000, i, i % 300, 1L, 0.5, true, TIME, "t" + i, "01", "red")));
        rows.addAll(randomRows(new Random(1), 2 * PAGE, 1001));

        Path file = Sample.write(folder.resolve("pages.parquet"), List.of(rows));

        try (var reader = ParquetFileReader.open(new LocalInputFile(file))) {
            var text = reader.getRowGroups().get(0).getColumns().get(7);
            assertThat(text.getEncodingStats().getNumDataPagesEncodedAs(Encoding.RLE_DICTIONARY))
                    .isEqualTo(3);
        }
        assertAllRead(file, rows);
        assertThat(Readers.parquetJava(file, FilterCompat.get(eq(longColumn("class_id"), PAGE / 1000L))))
                .isEqualTo(rows.stream().filter(r -> r.owner() == PAGE / 1000).toList());
        assertThat(Readers.parquetJava(file, FilterCompat.get(eq(binaryColumn("text"), text("t" + (PAGE + 5))))))
                .containsExactly(rows.get(PAGE + 5));
        assertThat(Readers.own(file, id -> id % 2 == 1))
                .isEqualTo(rows.stream().filter(r -> r.owner() % 2 == 1).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 8, 15, 16, 23, 24, 31, 32})
    void aRisingColumnComesBackHoweverFarItJumps(int bits) throws Exception {
        List<Row> rows = new Random(bits)
                .ints(300)
                .mapToObj(value -> new Row(1, value >> (32 - bits), null, null, null, null, null, null, null, null))
                .toList();

        assertAllRead(Sample.write(folder.resolve("jumps" + bits + ".parquet"), List.of(rows)), rows);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 63, 64, 9000})
    void runsOfAnyLengthComeBackThoughNullsInterruptThem(int length) throws Exception {
        List<Row> rows = IntStream.range(0, 20_000)
                .mapToObj(i ->
                        new Row(1, i, i % 97 == 0 ? null : i / length - 1, null, null, null, null, null, null, null))
                .toList();

        assertAllRead(Sample.write(folder.resolve("runs" + length + ".parquet"), List.of(rows)), rows);
    }

    record Filter(String sql, FilterPredicate parquet, List<Integer> serials) {
        @Override
        public String toString() {
            return sql;
        }
    }

    static Stream<Filter> filters() {
        return Stream.of(
                new Filter("class_id = 5", eq(longColumn("class_id"), 5L), List.of(1)),
                new Filter("class_id > 9", gt(longColumn("class_id"), 9L), List.of(4, 5)),
                new Filter("serial = 2", eq(intColumn("serial"), 2), List.of(2)),
                new Filter("serial < 1", lt(intColumn("serial"), 1), List.of(0)),
                new Filter("small = 65535", eq(intColumn("small"), 65_535), List.of(0)),
                new Filter("small < 0", lt(intColumn("small"), 0), List.of(1, 5)),
                new Filter("small IS NULL", eq(intColumn("small"), null), List.of(3)),
                new Filter("big < -1", lt(longColumn("big"), -1L), List.of(0)),
                new Filter("real_number > 1.5", gt(doubleColumn("real_number"), 1.5), List.of(0, 4, 6)),
                new Filter("real_number = 1", eq(doubleColumn("real_number"), 1.0), List.of(1)),
                new Filter("real_number IS NULL", eq(doubleColumn("real_number"), null), List.of(3)),
                new Filter("NOT flag", eq(booleanColumn("flag"), false), List.of(4, 6)),
                new Filter("moment < '1970-01-01'", lt(longColumn("moment"), 0L), List.of(1)),
                new Filter("text > 'z'", gt(binaryColumn("text"), text("z")), List.of(1, 4)),
                new Filter("text = ''", eq(binaryColumn("text"), text("")), List.of(5)),
                new Filter("text = repeat('y', 70000)", eq(binaryColumn("text"), text("y".repeat(70_000))), List.of(6)),
                new Filter("bytes > '\\x7F'::BLOB", gt(binaryColumn("bytes"), text("\u007f")), List.of(1, 4)),
                new Filter("label < 'green'", lt(binaryColumn("label"), text("green")), List.of(1, 4)),
                new Filter("label IS NULL", eq(binaryColumn("label"), null), List.of(3, 5)));
    }

    @ParameterizedTest
    @MethodSource("filters")
    void statisticsNeverHideARowThatMatches(Filter filter) throws Exception {
        assertThat(Readers.duckDb(edges, filter.sql)).map(Row::serial).isEqualTo(filter.serials);
        assertThat(Readers.parquetJava(edges, FilterCompat.get(filter.parquet)))
                .map(Row::serial)
                .isEqualTo(filter.serials);
    }

    @Test
    void statisticsAreTightEnoughToSkipRowGroups() throws IOException {
        try (var reader = ParquetFileReader.open(new LocalInputFile(edges))) {
            var columns = reader.getRowGroups().get(0).getColumns();
            Predicate<Integer> checked = List.of(0, 2, 7, 9)::contains;
            assertThat(IntStream.range(0, columns.size()).boxed().filter(checked))
                    .map(i -> columns.get(i).getStatistics())
                    .map(bounds -> bounds.minAsString() + " to " + bounds.maxAsString())
                    .containsExactly("5 to 7", "-32768 to 65535", "a\0b to é", "blue to red");
        }
    }

    @Test
    void aRowThatLacksARequiredValueIsNeverWritten() {
        Sample sample = new Sample();
        sample.beginClass(1);
        sample.table.addRow();

        try (RowGroupEncoder encoder = new RowGroupEncoder()) {
            assertThatThrownBy(() -> encoder.encode(sample.table)).hasMessageContaining("sample.serial");
        }
    }

    @Test
    void aCutFileIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(edges);
        Path cut = Files.write(folder.resolve("cut.parquet"), Arrays.copyOf(whole, whole.length - 1));

        assertThatThrownBy(() -> Readers.own(cut, id -> true)).hasMessageContaining("cut short");
    }

    private static void assertAllRead(Path file, List<Row> expected) throws Exception {
        assertSame(Readers.parquetJava(file, FilterCompat.NOOP), expected);
        assertSame(Readers.duckDb(file, "true"), expected);
        assertSame(Readers.own(file, id -> true), expected);
    }

    private static void assertSame(List<Row> actual, List<Row> expected) {
        assertThat(actual.size()).isEqualTo(expected.size());
        IntStream.range(0, expected.size())
                .filter(i -> !Objects.equals(actual.get(i), expected.get(i)))
                .findFirst()
                .ifPresent(i -> assertThat(actual.get(i)).isEqualTo(expected.get(i)));
    }

    private static List<Row> randomRows(Random random, int first, int count) {
        return IntStream.range(first, first + count)
                .mapToObj(i -> new Row(
                        1000 + i / 3,
                        i,
                        maybe(random, random.nextInt(65_536)),
                        maybe(random, random.nextLong()),
                        maybe(random, random.nextGaussian()),
                        maybe(random, random.nextBoolean()),
                        maybe(random, TIME.plusSeconds(random.nextInt())),
                        maybe(random, "ü" + random.nextInt(500)),
                        maybe(random, "%04x".formatted(random.nextInt(65_536))),
                        maybe(random, Sample.LABELS.get(random.nextInt(3)))))
                .toList();
    }

    private static <T> T maybe(Random random, T value) {
        return random.nextInt(3) == 0 ? null : value;
    }

    private static Binary text(String text) {
        return Binary.fromString(text);
    }
}
