package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.TextPool;
import io.jarquet.schema.internal.tables.ClassTables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads lists of attributes (JVMS 4.7): gives each its row, hands it to its decoder, and undoes the decoder's work if
 * the attribute is malformed.
 *
 * <p>Rows that may be rolled back cannot leave memory. So a huge attribute is decoded twice: in a trial, whose rows are
 * dropped as they come, and then for good, with nothing left that could fail.
 */
final class AttributeReader {
    private static final int HUGE_BYTES = 1 << 18;
    private static final int BYTES_PER_RELEASE = 1 << 14;
    private static final byte UNSEEN = -2;
    private static final byte UNKNOWN = -1;

    private final Context context;
    private final ClassInput in;
    private final ClassTables.Attributes table;
    private final FaultLog faults;
    private final boolean isKept;
    private Attribute[] known = new Attribute[0];

    /** By the pool index of a name, its position in {@link #known}. */
    private final byte[] positions = new byte[ConstantPool.MAX_COUNT];

    private @Nullable Attribute huge;
    private boolean isTrial;
    private int releasedAt;

    AttributeReader(Context context, FaultLog faults) {
        this.context = context;
        this.in = context.in;
        this.table = context.rows.classFile.attributes;
        this.faults = faults;
        this.isKept = context.output.keeps(table);
    }

    /** Makes an attribute known. The caller goes on to say where it may be and what it writes. */
    Attribute define(String name, Attribute.Decoder decoder) {
        var attribute = new Attribute(name, known.length, decoder);
        known = Arrays.copyOf(known, known.length + 1);
        known[known.length - 1] = attribute;
        return attribute;
    }

    void beginClass() {
        Arrays.fill(positions, 0, context.pool.count(), UNSEEN);
    }

    /** Reads a list that {@link ClassInput#skipAttributes} has accepted. This cannot fail. */
    void read(Holder holder) {
        int limit = in.limit();
        int count = in.u2();
        long seen = 0;
        for (int ordinal = 0; ordinal < count; ordinal++) {
            int nameIndex = in.u2();
            int length = in.s4();
            int start = in.position();
            int name = context.text.utf8(nameIndex);
            addRow(holder, name, length, ordinal);
            if (positions[nameIndex] == UNSEEN) {
                positions[nameIndex] = find(name);
            }
            Attribute attribute = positions[nameIndex] == UNKNOWN ? null : known[positions[nameIndex]];
            boolean isDecoded = false;
            if (attribute != null && attribute.belongsTo(holder)) {
                in.select(start, start + length);
                isDecoded = decode(attribute, holder, (seen & attribute.bit) != 0);
                seen |= attribute.bit;
            }
            if (!isDecoded && isKept) {
                table.rawBytes.set(in.bytes(), start, length);
            }
            context.output.checkpoint(table);
            in.select(start + length, limit);
        }
    }

    /** Returns whether the attribute will be decoded again, so that this time must leave no trace but its rows. */
    boolean isTrial() {
        return isTrial;
    }

    /** Tells that the decoder of an {@linkplain Attribute#unbounded unbounded} attribute is between two rows. */
    void rowsAreComplete() {
        if (huge != null && in.position() - releasedAt > BYTES_PER_RELEASE) {
            releasedAt = in.position();
            if (isTrial) {
                huge.mark.rollBack();
            } else {
                checkpoint(huge);
            }
        }
    }

    private void addRow(Holder holder, int name, int length, int ordinal) {
        table.addRow();
        table.location.set(holder.location);
        holder.setMemberIndex(table.memberIndex);
        table.name.setId(name);
        table.length.set(length);
        table.ordinal.set(ordinal);
    }

    private byte find(int name) {
        TextPool texts = context.rows.pool();
        byte[] bytes = texts.bytes();
        int offset = texts.offset(name);
        int length = texts.length(name);
        for (int position = 0; position < known.length; position++) {
            if (known[position].hasName(bytes, offset, length)) {
                return (byte) position;
            }
        }
        return UNKNOWN;
    }

    private boolean decode(Attribute attribute, Holder holder, boolean isRepeat) {
        attribute.mark.set();
        try {
            if (isRepeat && !attribute.isRepeatable) {
                throw DecodeException.malformed(in.position(), "only one is allowed, and this is not the first");
            }
            if (attribute.isUnbounded && in.limit() - in.position() > HUGE_BYTES) {
                decodeHuge(attribute, holder);
            } else {
                attribute.decoder.decode(holder);
                in.expectEnd();
            }
        } catch (DecodeException e) {
            attribute.mark.rollBack();
            faults.add(attribute, holder, e);
            return false;
        }
        checkpoint(attribute);
        return true;
    }

    private void decodeHuge(Attribute attribute, Holder holder) {
        int start = in.position();
        int allowance = context.builder.allowance();
        huge = attribute;
        isTrial = true;
        releasedAt = start;
        try {
            attribute.decoder.decode(holder);
            in.expectEnd();
            attribute.mark.rollBack();
            context.builder.restore(allowance);
            isTrial = false;
            releasedAt = start;
            in.seek(start);
            attribute.decoder.decode(holder);
        } finally {
            huge = null;
            isTrial = false;
        }
    }

    private void checkpoint(Attribute attribute) {
        for (Table written : attribute.tables) {
            context.output.checkpoint(written);
        }
    }
}
