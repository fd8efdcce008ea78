package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.ClassTables.Location;
import io.jarquet.schema.internal.tables.MemberTables;

/**
 * Fields, methods and record components (JVMS 4.5, 4.6 and 4.7.30). While the attributes of one are read, its row is
 * the newest of its table, and decoders set columns on it.
 */
final class MemberRows {
    private final ClassInput in;
    private final PoolText text;
    private final AttributeReader attributes;
    private final MemberTables tables;
    private final Holder field = new Holder(Location.FIELD);
    private final Holder method = new Holder(Location.METHOD);
    private final Holder component = new Holder(Location.RECORD_COMPONENT);

    MemberRows(Context context, AttributeReader attributes) {
        this.in = context.in;
        this.text = context.text;
        this.attributes = attributes;
        this.tables = context.rows.member;
    }

    void define() {
        attributes.define("Record", holder -> recordComponents()).in(Location.CLASS);
    }

    /** Passes over the fields or the methods, and checks their names, descriptors and attribute lengths. */
    void checkList() {
        for (int left = in.u2(); left > 0; left--) {
            in.skip(2); // access_flags
            checkMember();
        }
    }

    void writeFields() {
        MemberTables.Fields table = tables.fields;
        for (int index = 0, count = in.u2(); index < count; index++) {
            table.addRow();
            table.fieldIndex.set(index);
            table.accessFlags.set(in.u2());
            table.name.setId(in.utf8());
            table.descriptor.setId(in.utf8());
            field.memberIndex = index;
            attributes.read(field);
        }
    }

    void writeMethods() {
        MemberTables.Methods table = tables.methods;
        for (int index = 0, count = in.u2(); index < count; index++) {
            table.addRow();
            method.memberIndex = index;
            method.accessFlags = in.u2();
            table.methodIndex.set(index);
            table.accessFlags.set(method.accessFlags);
            table.name.setId(in.utf8());
            method.descriptor = in.constant(1 << Tag.UTF8);
            table.descriptor.setId(text.utf8(method.descriptor));
            attributes.read(method);
        }
    }

    private void recordComponents() {
        int count = in.u2();
        int start = in.position();
        for (int index = 0; index < count; index++) {
            checkMember();
        }
        in.expectEnd();
        in.seek(start);
        MemberTables.RecordComponents table = tables.recordComponents;
        for (int index = 0; index < count; index++) {
            table.addRow();
            table.componentIndex.set(index);
            table.name.setId(in.utf8());
            table.descriptor.setId(in.utf8());
            component.memberIndex = index;
            attributes.read(component);
        }
    }

    private void checkMember() {
        in.constant(1 << Tag.UTF8);
        in.constant(1 << Tag.UTF8);
        in.skipAttributes();
    }
}
