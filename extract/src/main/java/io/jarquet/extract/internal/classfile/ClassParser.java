package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.ClassTables;
import io.jarquet.schema.internal.tables.ClassTables.Location;
import io.jarquet.schema.internal.tables.ErrorKind;
import io.jarquet.schema.internal.tables.Fault;
import io.jarquet.schema.internal.tables.Tables;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/**
 * Turns class files (JVMS 4.1) into rows, in two steps, so that a class can be claimed in between: {@link #check}
 * decides whether it gives rows at all, and {@link #emit} writes them. A parser belongs to one thread.
 */
public final class ClassParser {
    private static final int MAGIC = 0xCAFEBABE;

    /** A class of this size can fill several tables at once, and its text should be given room in one step. */
    public static final int HUGE_CLASS_BYTES = 2 << 20;

    /** One byte of code can be an instruction and an operand: 56 bytes, in arrays that are copied as they grow. */
    private static final int HEAP_PER_ROW = 136;

    /** Text is built in one array and kept in another, and both are copied as they grow. */
    private static final int HEAP_PER_BUILT_BYTE = 4;

    /** The most that a frame's type adds to a name, or a byte that is not UTF-8 becomes. */
    private static final int LONGEST_ITEM = 20;

    private final Context context;
    private final ClassInput in;
    private final FaultLog faults;
    private final AttributeReader attributes;
    private final ConstantRows constants;
    private final MemberRows members;
    private final DeclarationDecoder declarations;
    private final CodeDecoder code;
    private final AnnotationDecoder annotations;
    private final Holder holder = new Holder(Location.CLASS);

    private boolean isChecked;
    private int minorVersion;
    private int majorVersion;
    private int poolEnd;

    /**
     * @param skippedTables the names of the tables that get no rows
     * @param maxAnnotationDepth how deep annotation values may nest; a value of an annotation itself is at depth 1
     */
    public ClassParser(Tables rows, Set<String> skippedTables, int maxAnnotationDepth) {
        context = new Context(rows, skippedTables);
        in = context.in;
        faults = new FaultLog(rows.classFile.faults);
        attributes = new AttributeReader(context, faults);
        constants = new ConstantRows(context);
        members = new MemberRows(context, attributes);
        declarations = new DeclarationDecoder(context, attributes);
        code = new CodeDecoder(context, attributes);
        annotations = new AnnotationDecoder(context, attributes, maxAnnotationDepth);
        new BootstrapDecoder(context, attributes).define();
        new NestingDecoder(context, attributes).define();
        new ModuleDecoder(context, attributes).define();
        members.define();
        declarations.define();
        code.define();
        annotations.define();
    }

    /**
     * Checks the frame of the class file in the first {@code length} bytes: its pool, members and attribute lengths.
     * Nothing is written. The bytes must stay as they are until {@link #emit} has returned.
     */
    public void check(byte[] bytes, int length) throws MalformedClassException {
        isChecked = false;
        in.open(bytes, length);
        try {
            checkHeader();
            poolEnd = context.pool.read(bytes, length);
            in.seek(poolEnd);
            checkBody();
            context.text.checkRepairs(poolEnd);
        } catch (DecodeException e) {
            throw new MalformedClassException(e.toFault(ErrorKind.MALFORMED_CLASS, "class file"));
        }
        isChecked = true;
    }

    /** Returns the most heap that the rows and the built text of the class that was just checked can take. */
    public long mostHeapBytes() {
        long textPerByte = LONGEST_ITEM + context.pool.longestClassName() / 3L;
        long text = Math.min(TextBuilder.limitOf(in.limit()), textPerByte * in.limit());
        return text * HEAP_PER_BUILT_BYTE + (long) Math.min(in.limit(), Output.LARGE_CLASS_BYTES) * HEAP_PER_ROW;
    }

    /**
     * Writes the rows of the class that was just checked.
     *
     * @return the attributes that could not be decoded, which are rows of {@code class_faults} too
     */
    public List<Fault> emit(long classId, byte[] sha256) {
        if (!isChecked) {
            throw new IllegalStateException("no class has passed the check since the last one was written");
        }
        isChecked = false;
        beginClass(classId);
        in.seek(poolEnd);
        int accessFlags = in.u2();
        int name = in.name(Tag.CLASS);
        int superName = in.optionalClassName();
        writeInterfaces();
        members.writeFields();
        members.writeMethods();
        attributes.read(holder);
        constants.write();
        List<Fault> found = faults.endClass();
        writeClass(sha256, accessFlags, name, superName);
        context.output.endClass();
        context.builder.renew(0);
        return found;
    }

    private void checkHeader() {
        if (in.limit() == 0) {
            throw DecodeException.malformed(0, "it is empty");
        }
        int magic = in.s4();
        if (magic != MAGIC) {
            throw DecodeException.malformed(
                    0, "it starts with " + HexFormat.of().toHexDigits(magic) + ", not with the magic number cafebabe");
        }
        minorVersion = in.u2();
        majorVersion = in.u2();
        in.skip(2); // constant_pool_count
    }

    private void checkBody() {
        in.skip(2); // access_flags
        in.constant(1 << Tag.CLASS);
        in.optionalConstant(1 << Tag.CLASS);
        for (int left = in.u2(); left > 0; left--) {
            in.constant(1 << Tag.CLASS);
        }
        members.checkList();
        members.checkList();
        in.skipAttributes();
        in.expectEnd();
    }

    private void beginClass(long classId) {
        context.rows.beginClass(classId);
        context.output.beginClass(in.limit());
        if (in.limit() >= HUGE_CLASS_BYTES) {
            context.rows.pool().reserve(in.limit() + in.limit() / 16);
        }
        context.text.beginClass();
        context.builder.renew(TextBuilder.limitOf(in.limit()));
        attributes.beginClass();
        declarations.beginClass();
        annotations.beginClass();
        code.beginClass(majorVersion, minorVersion);
    }

    private void writeInterfaces() {
        ClassTables.Interfaces table = context.rows.classFile.interfaces;
        for (int ordinal = 0, count = in.u2(); ordinal < count; ordinal++) {
            table.addRow();
            table.name.setId(in.name(Tag.CLASS));
            table.ordinal.set(ordinal);
        }
    }

    private void writeClass(byte[] sha256, int accessFlags, int name, int superName) {
        ClassTables.Classes table = context.rows.classFile.classes;
        table.addRow();
        table.sha256.set(HexFormat.of().formatHex(sha256));
        table.sizeBytes.set(in.limit());
        table.name.setId(name);
        table.packageName.setId(context.text.packageOf(name));
        table.superName.setId(superName);
        table.majorVersion.set(majorVersion);
        table.minorVersion.set(minorVersion);
        table.accessFlags.set(accessFlags);
        table.constantPoolCount.set(context.pool.count());
        declarations.setClassColumns();
    }
}
