package io.jarquet.schema.internal.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The rows that one thread has gathered for a set of tables, with the text that they share. */
public class RowBuffer {
    private final TextPool pool = new TextPool();
    private final List<Table> tables = new ArrayList<>();
    private Table[] classTables = new Table[0];
    private Consumer<Table> overflow = table -> {};

    protected RowBuffer() {}

    public final TextPool pool() {
        return pool;
    }

    /** Returns the tables in the order of their declaration. */
    public final List<Table> all() {
        return Collections.unmodifiableList(tables);
    }

    /** Returns the table of this name, which must exist. */
    public final Table named(String name) {
        for (Table table : tables) {
            if (table.name().equals(name)) {
                return table;
            }
        }
        throw new IllegalArgumentException("no table is named " + name);
    }

    /** Makes this class the owner of the rows added from now on to the tables about classes. */
    public final void beginClass(long classId) {
        for (Table table : classTables) {
            table.owner().begin(classId);
        }
    }

    /** Makes this archive the owner of the rows added from now on to the tables about archives. */
    public final void beginArchive(long archiveId) {
        for (Table table : tables) {
            if (table.scope() == Scope.ARCHIVE) {
                table.owner().begin(archiveId);
            }
        }
    }

    /** Names the receiver of a table that has grown too large within one class. It must leave the table empty. */
    public final void onOverflow(Consumer<Table> receiver) {
        overflow = receiver;
    }

    /**
     * Promises that the rows of {@code table} are complete and that no {@link Mark} set so far will be rolled back to,
     * so that they leave the buffer if there are {@code maxRows} of them. This bounds the memory that one huge class
     * takes. Text ids stay valid.
     */
    public final void checkpoint(Table table, int maxRows) {
        if (table.rows >= maxRows) {
            overflow.accept(table);
        }
    }

    /** Adds every row of another buffer of the same tables. */
    public final void append(RowBuffer source) {
        var texts = new TextImport(source.pool, pool);
        for (int i = 0; i < tables.size(); i++) {
            if (source.tables.get(i).rows > 0) {
                tables.get(i).append(source.tables.get(i), texts);
            }
        }
    }

    /** Returns about how much memory the rows and their text take. */
    public final long usedBytes() {
        long bytes = pool.usedBytes();
        for (Table table : tables) {
            if (table.rows > 0) {
                bytes += table.usedBytes();
            }
        }
        return bytes;
    }

    /** Drops every row and all text. */
    public final void clear() {
        for (Table table : tables) {
            if (table.rows > 0) {
                table.clear();
            }
        }
        pool.clear();
    }

    /** Gives back the memory of an empty buffer, which {@link #clear} keeps for as many rows again. */
    public final void release() {
        tables.forEach(Table::clear);
        pool.clear();
    }

    final void register(Table table) {
        tables.add(table);
        classTables = tables.stream().filter(t -> t.scope().isOfClasses()).toArray(Table[]::new);
    }
}
