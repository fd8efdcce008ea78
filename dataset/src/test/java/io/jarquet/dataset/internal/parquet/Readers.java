package io.jarquet.dataset.internal.parquet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.jarquet.dataset.internal.parquet.Sample.Row;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.LongPredicate;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.hadoop.example.GroupReadSupport;

/** Three separate ways to read a {@link Sample} file. */
final class Readers {
    private static final LocalDateTime EPOCH = LocalDateTime.of(1970, 1, 1, 0, 0);

    private Readers() {}

    static List<Row> parquetJava(Path file, FilterCompat.Filter filter) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (var reader = org.apache.parquet.hadoop.ParquetReader.builder(
                        new GroupReadSupport(), new org.apache.hadoop.fs.Path(file.toUri()))
                .withFilter(filter)
                .build()) {
            for (Group group = reader.read(); group != null; group = reader.read()) {
                assertEquals(integer(group, 2), integer(group, 10), "echo");
                assertEquals(integer(group, 2), integer(group, 11), "runs");
                rows.add(new Row(
                        group.getLong(0, 0),
                        group.getInteger(1, 0),
                        integer(group, 2),
                        has(group, 3) ? group.getLong(3, 0) : null,
                        has(group, 4) ? group.getDouble(4, 0) : null,
                        has(group, 5) ? group.getBoolean(5, 0) : null,
                        has(group, 6) ? EPOCH.plus(group.getLong(6, 0), ChronoUnit.MICROS) : null,
                        has(group, 7) ? group.getString(7, 0) : null,
                        has(group, 8) ? hex(group.getBinary(8, 0).getBytes()) : null,
                        has(group, 9) ? group.getString(9, 0) : null));
            }
        }
        return rows;
    }

    static List<Row> duckDb(Path file, String condition) throws SQLException {
        List<Row> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(
                        "SELECT * REPLACE (lower(hex(bytes)) AS bytes) FROM '" + file + "' WHERE " + condition)) {
            while (result.next()) {
                assertEquals(result.getObject("small"), result.getObject("echo"));
                assertEquals(result.getObject("small"), result.getObject("runs"));
                rows.add(new Row(
                        (Long) result.getObject(1),
                        (Integer) result.getObject(2),
                        (Integer) result.getObject(3),
                        (Long) result.getObject(4),
                        (Double) result.getObject(5),
                        (Boolean) result.getObject(6),
                        result.getObject(7, LocalDateTime.class),
                        (String) result.getObject(8),
                        (String) result.getObject(9),
                        (String) result.getObject(10)));
            }
        }
        return rows;
    }

    static List<Row> own(Path file, LongPredicate owners) throws IOException {
        Sample.Columns table = new Sample().table;
        try (FileChannel channel = FileChannel.open(file)) {
            ParquetReader reader = new ParquetReader(channel, table);
            for (int rowGroup = 0; rowGroup < reader.rowGroupCount(); rowGroup++) {
                reader.read(rowGroup, table.columns(), owners);
            }
        }
        assertArrayEquals(table.small.toArray(), table.echo.toArray());
        assertArrayEquals(table.small.toArray(), table.runs.toArray());
        Object[][] columns = table.columns().stream().map(c -> c.toArray()).toArray(Object[][]::new);
        List<Row> rows = new ArrayList<>();
        for (int row = 0; row < table.rowCount(); row++) {
            rows.add(new Row(
                    (Long) columns[0][row],
                    (Integer) columns[1][row],
                    (Integer) columns[2][row],
                    (Long) columns[3][row],
                    (Double) columns[4][row],
                    (Boolean) columns[5][row],
                    (LocalDateTime) columns[6][row],
                    (String) columns[7][row],
                    hex((byte[]) columns[8][row]),
                    (String) columns[9][row]));
        }
        return rows;
    }

    private static Integer integer(Group group, int field) {
        return has(group, field) ? group.getInteger(field, 0) : null;
    }

    private static boolean has(Group group, int field) {
        return group.getFieldRepetitionCount(field) > 0;
    }

    private static String hex(byte[] bytes) {
        return bytes == null ? null : HexFormat.of().formatHex(bytes);
    }
}
