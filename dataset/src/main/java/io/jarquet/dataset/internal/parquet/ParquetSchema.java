package io.jarquet.dataset.internal.parquet;

import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** The Parquet schema that follows from a table's declaration. */
final class ParquetSchema {
    private ParquetSchema() {}

    static MessageType of(Table table) {
        return new MessageType(
                table.name(),
                table.columns().stream().<Type>map(ParquetSchema::of).toList());
    }

    static PrimitiveType of(Column column) {
        var type = Types.primitive(
                        physicalType(column), column.isOptional() ? Type.Repetition.OPTIONAL : Type.Repetition.REQUIRED)
                .columnOrder(ColumnOrder.typeDefined());
        return switch (column.type()) {
            case TEXT -> type.as(LogicalTypeAnnotation.stringType()).named(column.name());
            case TIMESTAMP ->
                type.as(LogicalTypeAnnotation.timestampType(false, TimeUnit.MICROS))
                        .named(column.name());
            default -> type.named(column.name());
        };
    }

    private static PrimitiveTypeName physicalType(Column column) {
        return switch (column.type()) {
            case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
            case INTEGER -> PrimitiveTypeName.INT32;
            case BIGINT, TIMESTAMP -> PrimitiveTypeName.INT64;
            case DOUBLE -> PrimitiveTypeName.DOUBLE;
            case TEXT, BYTES -> PrimitiveTypeName.BINARY;
        };
    }
}
