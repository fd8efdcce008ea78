package io.jarquet.dataset.internal.parquet;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;

import io.jarquet.schema.internal.rows.BooleanColumn;
import io.jarquet.schema.internal.rows.BytesColumn;
import io.jarquet.schema.internal.rows.DoubleColumn;
import io.jarquet.schema.internal.rows.IntColumn;
import io.jarquet.schema.internal.rows.LabelColumn;
import io.jarquet.schema.internal.rows.LongColumn;
import io.jarquet.schema.internal.rows.RowBuffer;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.TextColumn;
import io.jarquet.schema.internal.rows.TimestampColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;

/** A table with a column of every kind. */
final class Sample extends RowBuffer {
    /** More than 65,536, so that one page can need indexes of three bytes. */
    static final int PAGE_ROWS = 1 << 17;

    static final List<String> LABELS = List.of("red", "green", "blue");

    /** A row as the test made it, or as a reader returned it. Bytes are in hex. */
    record Row(
            long owner,
            int serial,
            Integer small,
            Long big,
            Double real,
            Boolean flag,
            LocalDateTime time,
            String text,
            String bytes,
            String label) {}

    final Columns table = new Columns(this);

    static final class Columns extends Table {
        final IntColumn serial = rising("serial", "");
        final IntColumn small = integer("small", OPTIONAL, "");
        final LongColumn big = bigint("big", OPTIONAL, "");
        final DoubleColumn real = real("real_number", OPTIONAL, "");
        final BooleanColumn flag = bool("flag", OPTIONAL, "");
        final TimestampColumn time = timestamp("moment", OPTIONAL, "");
        final TextColumn text = text("text", OPTIONAL, "");
        final BytesColumn bytes = bytes("bytes", OPTIONAL, "");
        final LabelColumn label = label("label", OPTIONAL, LABELS, "");

        // The values of small in the other encodings.
        final IntColumn echo = rising("echo", OPTIONAL, "");
        final IntColumn runs = repeating("runs", OPTIONAL, "");

        Columns(RowBuffer buffer) {
            super(buffer, "sample", Scope.CLASS, "");
        }
    }

    /** Writes each list as a row group. */
    static Path write(Path file, List<List<Row>> rowGroups) throws IOException {
        Sample buffer = new Sample();
        try (OutputStream out = Files.newOutputStream(file);
                RowGroupEncoder encoder = new RowGroupEncoder(PAGE_ROWS)) {
            ParquetWriter writer = new ParquetWriter(buffer.table, out);
            for (List<Row> rows : rowGroups) {
                rows.forEach(buffer::add);
                writer.append(encoder.encode(buffer.table));
                buffer.clear();
            }
            writer.finish();
        }
        return file;
    }

    void add(Row row) {
        beginClass(row.owner);
        table.addRow();
        table.serial.set(row.serial);
        if (row.small != null) {
            table.small.set(row.small);
            table.echo.set(row.small);
            table.runs.set(row.small);
        }
        if (row.big != null) {
            table.big.set(row.big);
        }
        if (row.real != null) {
            table.real.set(row.real);
        }
        if (row.flag != null) {
            table.flag.set(row.flag);
        }
        table.time.set(row.time);
        table.text.set(row.text);
        if (row.bytes != null) {
            byte[] bytes = HexFormat.of().parseHex(row.bytes);
            table.bytes.set(bytes, 0, bytes.length);
        }
        if (row.label != null) {
            table.label.set(LABELS.indexOf(row.label));
        }
    }
}
