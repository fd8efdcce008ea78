package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.ClassTables.Location;
import io.jarquet.schema.internal.tables.CodeTables;
import io.jarquet.schema.internal.tables.MemberTables;

/** The Code attribute (JVMS 4.7.3). A bad attribute inside it costs only itself. */
final class CodeDecoder {
    static final int MAX_CODE_LENGTH = 0xFFFF;

    private final ClassInput in;
    private final AttributeReader attributes;
    private final CodeTables tables;
    private final MemberTables.Methods methods;
    private final InstructionDecoder instructions;
    private final MethodCode body;
    private final FlowRows flow;
    private final FrameDecoder frames;
    private final LineNumberDecoder lines;
    private final LocalVariableDecoder variables;
    private final Holder code = new Holder(Location.CODE);

    private boolean predatesJava1;

    CodeDecoder(Context context, AttributeReader attributes) {
        this.in = context.in;
        this.attributes = attributes;
        this.tables = context.rows.code;
        this.methods = context.rows.member.methods;
        this.body = new MethodCode(context.pool);
        this.instructions = new InstructionDecoder(context, body);
        this.flow = new FlowRows(context, body);
        this.frames = new FrameDecoder(context, attributes);
        this.lines = new LineNumberDecoder(context, attributes);
        this.variables = new LocalVariableDecoder(context, attributes);
    }

    void define() {
        attributes
                .define("Code", this::decode)
                .in(Location.METHOD)
                .writes(tables.instructions, tables.switchCases, tables.exceptionHandlers);
        frames.define();
        lines.define();
        variables.define();
    }

    void beginClass(int majorVersion, int minorVersion) {
        predatesJava1 = majorVersion < 45 || (majorVersion == 45 && minorVersion < 3);
        flow.beginClass();
    }

    private void decode(Holder method) {
        boolean isNarrow = predatesJava1 && fitsNarrowLayout();
        body.maxStack = isNarrow ? in.u1() : in.u2();
        body.maxLocals = isNarrow ? in.u1() : in.u2();
        int codeLength = isNarrow ? in.u2() : in.s4();
        int codeStart = in.skip(codeLength);
        if (codeLength > MAX_CODE_LENGTH) {
            throw DecodeException.malformed(
                    codeStart - 4, "code_length is " + codeLength + ", and at most 65535 is allowed");
        }
        int instructionCount = instructions.decode(method.memberIndex, codeStart, codeLength);
        handlers(method.memberIndex);
        int attributesStart = in.position();
        in.skipAttributes();
        in.expectEnd();

        instructions.countUses();
        body.open(codeStart, codeLength, instructionCount);
        flow.write(method);
        methods.codeLength.set(codeLength);
        methods.maxStack.set(body.maxStack);
        methods.maxLocals.set(body.maxLocals);
        methods.instructionCount.set(instructionCount);
        in.seek(attributesStart);
        code.memberIndex = method.memberIndex;
        lines.beginMethod();
        attributes.read(code);
        variables.endMethod(method.memberIndex);
    }

    /**
     * Before version 45.3 the first three items were half as wide. Bytecode libraries write the usual layout whatever
     * the version, so the lengths have to tell which one this is.
     */
    private boolean fitsNarrowLayout() {
        int start = in.position();
        try {
            in.skip(2);
            in.skip(in.u2());
            in.skip(in.u2() * MethodCode.HANDLER_BYTES);
            in.skipAttributes();
            return in.position() == in.limit();
        } catch (DecodeException doesNotFit) {
            return false;
        } finally {
            in.seek(start);
        }
    }

    private void handlers(int methodIndex) {
        CodeTables.ExceptionHandlers table = tables.exceptionHandlers;
        body.handlerCount = in.u2();
        body.handlersStart = in.position();
        for (int ordinal = 0; ordinal < body.handlerCount; ordinal++) {
            table.addRow();
            table.methodIndex.set(methodIndex);
            table.startPc.set(in.u2());
            table.endPc.set(in.u2());
            table.handlerPc.set(in.u2());
            table.catchType.setId(in.optionalClassName());
            table.ordinal.set(ordinal);
        }
    }
}
