package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.Opcodes;

/** What follows each opcode (JVMS 6.5), as tables indexed by opcode. */
final class InstructionSet {
    // The forms of the operand.
    static final int NO_OPERAND = 0;
    static final int SLOT = 1;
    static final int UNSIGNED_BYTE = 2;
    static final int SIGNED_BYTE = 3;
    static final int SIGNED_SHORT = 4;
    static final int BRANCH = 5;
    static final int WIDE_BRANCH = 6;
    static final int INCREMENT = 7;
    static final int DIMENSIONS = 8;
    static final int ARGUMENT_SLOTS = 9;
    static final int TABLE_SWITCH = 10;
    static final int LOOKUP_SWITCH = 11;
    static final int WIDE = 12;

    private static final int LENGTH_BITS = 0x7;
    private static final int HAS_CONSTANT_SHIFT = 3;
    private static final int HAS_OPERAND_SHIFT = 4;
    private static final int FORM_SHIFT = 5;

    /** The length, two flags and the form, packed so that passing over an instruction takes one look-up. */
    private static final int[] SHAPES = new int[256];

    private static final int[] CONSTANT_TAGS = new int[256];

    static {
        define("nop", "jsr_w", 1, NO_OPERAND, 0);
        define("bipush", "bipush", 2, SIGNED_BYTE, 0);
        define("sipush", "sipush", 3, SIGNED_SHORT, 0);
        define("ldc", "ldc", 2, NO_OPERAND, Tag.LOADABLE);
        define("ldc_w", "ldc2_w", 3, NO_OPERAND, Tag.LOADABLE);
        define("iload", "aload", 2, SLOT, 0);
        define("istore", "astore", 2, SLOT, 0);
        define("iinc", "iinc", 3, INCREMENT, 0);
        define("ifeq", "jsr", 3, BRANCH, 0);
        define("ret", "ret", 2, SLOT, 0);
        define("tableswitch", "tableswitch", 0, TABLE_SWITCH, 0);
        define("lookupswitch", "lookupswitch", 0, LOOKUP_SWITCH, 0);
        define("getstatic", "putfield", 3, NO_OPERAND, 1 << Tag.FIELDREF);
        define("invokevirtual", "invokestatic", 3, NO_OPERAND, Tag.METHODS);
        define("invokeinterface", "invokeinterface", 5, ARGUMENT_SLOTS, Tag.METHODS);
        define("invokedynamic", "invokedynamic", 5, NO_OPERAND, 1 << Tag.INVOKE_DYNAMIC);
        define("new", "new", 3, NO_OPERAND, 1 << Tag.CLASS);
        define("newarray", "newarray", 2, UNSIGNED_BYTE, 0);
        define("anewarray", "anewarray", 3, NO_OPERAND, 1 << Tag.CLASS);
        define("checkcast", "instanceof", 3, NO_OPERAND, 1 << Tag.CLASS);
        define("wide", "wide", 0, WIDE, 0);
        define("multianewarray", "multianewarray", 4, DIMENSIONS, 1 << Tag.CLASS);
        define("ifnull", "ifnonnull", 3, BRANCH, 0);
        define("goto_w", "jsr_w", 5, WIDE_BRANCH, 0);
    }

    private InstructionSet() {}

    static int shape(int opcode) {
        return SHAPES[opcode];
    }

    /** Returns the length of an instruction with its opcode; 0 if that varies, or if the opcode is not defined. */
    static int length(int shape) {
        return shape & LENGTH_BITS;
    }

    /** Returns 1 if an instruction names a pool entry, and otherwise 0. */
    static int constantCount(int shape) {
        return shape >> HAS_CONSTANT_SHIFT & 1;
    }

    /** Returns 1 if the form is not {@link #NO_OPERAND}, and otherwise 0. */
    static int operandCount(int shape) {
        return shape >> HAS_OPERAND_SHIFT & 1;
    }

    static int form(int shape) {
        return shape >> FORM_SHIFT;
    }

    /** Returns the tags of the pool entries that an instruction may name. */
    static int constantTags(int opcode) {
        return CONSTANT_TAGS[opcode];
    }

    /** The operands of a switch start at a multiple of four bytes from the start of the code. */
    static int afterPadding(int pc) {
        return (pc + 4) & ~3;
    }

    private static void define(String first, String last, int length, int form, int constantTags) {
        int end = Opcodes.MNEMONICS.indexOf(last);
        for (int opcode = Opcodes.MNEMONICS.indexOf(first); opcode <= end; opcode++) {
            SHAPES[opcode] = length
                    | (constantTags == 0 ? 0 : 1) << HAS_CONSTANT_SHIFT
                    | (form == NO_OPERAND ? 0 : 1) << HAS_OPERAND_SHIFT
                    | form << FORM_SHIFT;
            CONSTANT_TAGS[opcode] = constantTags;
        }
    }
}
