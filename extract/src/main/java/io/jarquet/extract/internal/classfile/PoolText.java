package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.TextPool;
import java.util.Arrays;
import java.util.BitSet;

/** The text of the current class's pool entries, as ids in the {@link TextPool}. Each is interned once. */
final class PoolText {
    private static final int UNSEEN = -2;

    private final ConstantPool pool;
    private final TextPool texts;
    private final int[] ids = new int[ConstantPool.MAX_COUNT];
    private final int[] describedClasses = new int[ConstantPool.MAX_COUNT];
    private final BitSet damaged = new BitSet();
    private final TextBuilder decoded = new TextBuilder();

    // The Utf8 entries, as a list.
    private final int[] indexes = new int[ConstantPool.MAX_COUNT];
    private final int[] starts = new int[ConstantPool.MAX_COUNT];
    private final int[] lengths = new int[ConstantPool.MAX_COUNT];
    private final int[] listedIds = new int[ConstantPool.MAX_COUNT];

    PoolText(ConstantPool pool, TextPool texts) {
        this.pool = pool;
        this.texts = texts;
    }

    /**
     * Refuses a pool whose damaged strings, which grow threefold and are stored twice, would fill the heap.
     *
     * @param poolEnd the offset after the pool
     */
    void checkRepairs(int poolEnd) {
        if (poolEnd <= TextBuilder.LIMIT / ModifiedUtf8.MAX_GROWTH) {
            return;
        }
        int repaired = 0;
        for (int index = 1; index < pool.count(); index++) {
            if (pool.tag(index) == Tag.UTF8 && !decode(index)) {
                repaired += decoded.length();
                if (repaired > TextBuilder.LIMIT) {
                    throw TextBuilder.pastLimit(pool.offset(index), TextBuilder.LIMIT);
                }
            }
        }
    }

    void beginClass() {
        Arrays.fill(describedClasses, 0, pool.count(), UNSEEN);
        damaged.clear();
        int count = listUtf8();
        texts.internAscii(pool.bytes(), starts, lengths, count, listedIds);
        for (int i = 0; i < count; i++) {
            ids[indexes[i]] = listedIds[i] != TextPool.NONE ? listedIds[i] : internDecoded(indexes[i]);
        }
    }

    /** Returns the text of a Utf8. */
    int utf8(int index) {
        return ids[index];
    }

    /** Returns the text of the Utf8 that an entry names first, such as the name of a Class or NameAndType. */
    int name(int index) {
        return utf8(pool.first(index));
    }

    int descriptor(int nameAndType) {
        return utf8(pool.second(nameAndType));
    }

    /** Returns whether the text of a Utf8 needed U+FFFD. */
    boolean isDamaged(int index) {
        return damaged.get(index);
    }

    /** Returns {@code a/B} for a Utf8 that holds {@code La/B;}, and {@link TextPool#NONE} for any other form. */
    int describedClass(int index) {
        if (describedClasses[index] == UNSEEN) {
            int id = utf8(index);
            byte[] bytes = texts.bytes();
            int start = texts.offset(id);
            int length = texts.length(id);
            boolean isClass = length > 2 && bytes[start] == 'L' && bytes[start + length - 1] == ';';
            describedClasses[index] = isClass ? texts.intern(bytes, start + 1, length - 2) : TextPool.NONE;
        }
        return describedClasses[index];
    }

    /** Returns the text up to the last slash of the text {@code className}. */
    int packageOf(int className) {
        byte[] bytes = texts.bytes();
        int start = texts.offset(className);
        int length = Math.max(0, texts.length(className) - 1);
        while (length > 0 && bytes[start + length] != '/') {
            length--;
        }
        return texts.intern(bytes, start, length);
    }

    private int listUtf8() {
        int count = 0;
        for (int index = 1; index < pool.count(); index++) {
            if (pool.tag(index) == Tag.UTF8) {
                indexes[count] = index;
                starts[count] = pool.offset(index) + 2;
                lengths[count++] = pool.first(index);
            }
        }
        return count;
    }

    private int internDecoded(int index) {
        damaged.set(index, !decode(index));
        return decoded.intern(texts);
    }

    private boolean decode(int index) {
        decoded.renew(TextBuilder.LIMIT);
        decoded.start(pool.offset(index));
        return ModifiedUtf8.decode(pool.bytes(), pool.offset(index) + 2, pool.first(index), decoded);
    }
}
