package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.IntColumn;
import io.jarquet.schema.internal.tables.ClassTables.Location;

/** The class, member or Code attribute whose attributes are being read. One is reused for each location. */
final class Holder {
    final Location location;
    final int locationBit;

    /** The index of the field, method or record component. */
    int memberIndex;

    // Only of a method. The descriptor is the index of a Utf8.
    int accessFlags;
    int descriptor;

    Holder(Location location) {
        this.location = location;
        this.locationBit = bit(location);
    }

    /** Returns a location's bit in a set of locations. */
    @SuppressWarnings("EnumOrdinal") // The bit stays in memory.
    static int bit(Location location) {
        return 1 << location.ordinal();
    }

    /** Sets a {@code member_index} column, which is NULL for the class. */
    void setMemberIndex(IntColumn column) {
        if (location != Location.CLASS) {
            column.set(memberIndex);
        }
    }

    String describe() {
        return switch (location) {
            case CLASS -> "the class";
            case FIELD -> "field " + memberIndex;
            case METHOD -> "method " + memberIndex;
            case CODE -> "the code of method " + memberIndex;
            case RECORD_COMPONENT -> "record component " + memberIndex;
        };
    }
}
