package io.jarquet.schema.internal.rows;

import java.util.List;

/** A text column whose values come from a fixed list, such as the opcodes. It buffers positions in that list. */
public final class LabelColumn extends NarrowColumn {
    private final List<String> labels;

    LabelColumn(Table table, String name, Presence presence, List<String> labels, String description) {
        super(table, name, ColumnType.TEXT, presence, description);
        this.labels = List.copyOf(labels);
    }

    public List<String> labels() {
        return labels;
    }

    /** Sets the label at {@code position} in {@link #labels}. */
    public void set(int position) {
        store(newestRow(), position);
    }

    /** Sets the label of a constant of the enum that the labels were made from. */
    @SuppressWarnings("EnumOrdinal") // The ordinal stays in memory: what is stored is the label.
    public void set(Enum<?> constant) {
        set(constant.ordinal());
    }

    /** Sets one of the rows from {@link Table#startRows}, which must come after every row set so far. */
    @SuppressWarnings("EnumOrdinal")
    public void set(int row, Enum<?> constant) {
        store(row, constant.ordinal());
    }

    @Override
    public Object boxed(int index) {
        return labels.get(values()[index]);
    }
}
