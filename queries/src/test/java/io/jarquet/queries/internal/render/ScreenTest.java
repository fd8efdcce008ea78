package io.jarquet.queries.internal.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.output.ResultPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private static final List<Rows.Column> NAME_AND_COUNT =
            List.of(new Rows.Column("name", Rows.Kind.TEXT), new Rows.Column("n", Rows.Kind.NUMBER));

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Screen screen = new Screen(bytes, 30);

    @Test
    void aTableThatFitsIsLeftAlone() throws IOException {
        assertThat(print(NAME_AND_COUNT, List.of(List.of("a".repeat(26), 12))))
                .containsExactly("name" + " ".repeat(25) + "n", "-".repeat(26) + "  --", "a".repeat(26) + "  12");
        assertThat(screen.hasCut()).isFalse();
    }

    @Test
    void aNameLosesItsMiddleAndANumberNothing() throws IOException {
        assertThat(print(NAME_AND_COUNT, List.of(List.of("org/apache/commons/io/FileUtils", 1_234_567_890_123_456L))))
                .last()
                .isEqualTo("org…ileUtils  1234567890123456");
        assertThat(screen.hasCut()).isTrue();
    }

    @Test
    void wideCharactersTakeTwoCellsAndAreNeverSplit() throws IOException {
        assertThat(print(NAME_AND_COUNT, List.of(List.of("𠀀".repeat(20), 1), List.of("名", 2))))
                .endsWith("𠀀".repeat(4) + "…" + "𠀀".repeat(9) + "  1", "名" + " ".repeat(27) + "2");
    }

    @Test
    void ofTwoHundredColumnsThoseWithoutRoomAreCounted() throws IOException {
        List<Rows.Column> columns = IntStream.range(0, 200)
                .mapToObj(i -> new Rows.Column("c" + i, Rows.Kind.NUMBER))
                .toList();

        assertThat(print(columns, List.of(Collections.nCopies(200, 1000))))
                .containsExactly(
                        "  c0    c1    c2    c3    c4",
                        "----  ----  ----  ----  ----",
                        "1000  1000  1000  1000  1000",
                        "(no room for 195 columns: c5,",
                        "c6, c7, c8, c9, c10, c11, c12,",
                        "…)");
    }

    @Test
    void aRowThatCameTooLateToBeMeasuredUsesTheSpareRoomAndNoMore() throws IOException {
        List<List<Object>> rows = new ArrayList<>(Collections.nCopies(1000, List.of("short", 1)));
        rows.add(List.of("somewhat longer", 2));
        rows.add(List.of("0123456789".repeat(4), 3));

        assertThat(print(NAME_AND_COUNT, rows)).endsWith("somewhat longer  2", "01234567…234567890123456789  3");
    }

    @Test
    void aSentenceWrapsButACommandInItDoesNot() {
        assertThat(screen.wrap("  a  ", "To see it, run `jarquet report --list`, and pick one."))
                .containsExactly("  a  To see it, run", "     `jarquet report --list`,", "     and pick one.");
    }

    private List<String> print(List<Rows.Column> columns, List<List<Object>> rows) throws IOException {
        new ResultPrinter(Format.TABLE, screen).print(Rows.of(columns, rows));
        return bytes.toString(UTF_8).lines().toList();
    }
}
