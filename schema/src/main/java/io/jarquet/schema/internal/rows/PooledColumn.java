package io.jarquet.schema.internal.rows;

/** A column of byte strings, which buffers their ids in the buffer's {@link TextPool}. */
public abstract sealed class PooledColumn extends NarrowColumn permits TextColumn, BytesColumn {
    PooledColumn(Table table, String name, ColumnType type, Presence presence, String description) {
        super(table, name, type, presence, description);
    }

    public final TextPool pool() {
        return table().pool();
    }

    @Override
    final int adopt(int id, TextImport texts) {
        return texts.newId(id);
    }
}
