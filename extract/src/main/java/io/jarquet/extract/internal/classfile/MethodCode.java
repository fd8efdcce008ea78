package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.BigEndian.s4;
import static io.jarquet.extract.internal.classfile.BigEndian.u2;
import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;

/**
 * The Code attribute that was just found well formed, as {@link ValueFlow} reads it. Instructions are named by their
 * index. One instance is reused for each method.
 */
final class MethodCode {
    static final int HANDLER_BYTES = 8;

    private static final int WIDE = StackEffects.opcode("wide");

    // By instruction. InstructionDecoder fills them.
    final int[] pcs = new int[MAX_CODE_LENGTH];
    final int[] opcodes = new int[MAX_CODE_LENGTH];
    final int[] constants = new int[MAX_CODE_LENGTH];

    /** By pc. Elements at which no instruction starts are left from earlier methods. */
    final char[] instructions = new char[MAX_CODE_LENGTH];

    private final ConstantPool pool;
    private byte[] bytes = new byte[0];
    private int start;

    int length;
    int count;
    int maxStack;
    int maxLocals;
    int handlerCount;

    /** The offset of the first entry of the exception table. */
    int handlersStart;

    MethodCode(ConstantPool pool) {
        this.pool = pool;
    }

    /** Takes the bytecode whose instructions have been located. */
    void open(int codeStart, int codeLength, int instructionCount) {
        bytes = pool.bytes();
        start = codeStart;
        length = codeLength;
        count = instructionCount;
    }

    /** Returns the opcode, which for {@code wide} is the one that it widens. */
    int opcode(int instruction) {
        return opcodes[instruction];
    }

    /** Returns the local that an instruction holds the number of. */
    int local(int instruction) {
        int at = start + pcs[instruction];
        return (bytes[at] & 0xFF) == WIDE ? u2(bytes, at + 2) : bytes[at + 1] & 0xFF;
    }

    /** Returns the pool entry that an instruction names, or 0. */
    int constant(int instruction) {
        return constants[instruction];
    }

    /** Returns the Utf8 that describes the field, method or call site that an instruction names. */
    int descriptor(int instruction) {
        return pool.second(pool.second(constants[instruction]));
    }

    int dimensions(int multianewarray) {
        return bytes[start + pcs[multianewarray] + 3] & 0xFF;
    }

    /** Returns what {@code bipush} or {@code sipush} pushes. */
    int pushed(int instruction) {
        int at = start + pcs[instruction];
        return form(instruction) == InstructionSet.SIGNED_BYTE ? bytes[at + 1] : (short) u2(bytes, at + 1);
    }

    /** Returns where a branch, {@code goto} or {@code jsr} leads. */
    int target(int instruction) {
        int pc = pcs[instruction];
        int at = start + pc + 1;
        return at(pc + (form(instruction) == InstructionSet.BRANCH ? (short) u2(bytes, at) : s4(bytes, at)));
    }

    /** Returns the number of cases of a switch, without the default. */
    int caseCount(int instruction) {
        int at = switchOperands(instruction);
        return form(instruction) == InstructionSet.TABLE_SWITCH
                ? s4(bytes, at + 8) - s4(bytes, at + 4) + 1
                : s4(bytes, at + 4);
    }

    /** Returns where a case of a switch leads. The default is case -1. */
    int caseTarget(int instruction, int ordinal) {
        int caseBytes = form(instruction) == InstructionSet.TABLE_SWITCH ? 4 : 8;
        int at = switchOperands(instruction) + (ordinal < 0 ? 0 : 12 + caseBytes * ordinal);
        return at(pcs[instruction] + s4(bytes, at));
    }

    int tryStartPc(int handler) {
        return u2(bytes, handlersStart + HANDLER_BYTES * handler);
    }

    int tryEndPc(int handler) {
        return u2(bytes, handlersStart + HANDLER_BYTES * handler + 2);
    }

    int handlerPc(int handler) {
        return u2(bytes, handlersStart + HANDLER_BYTES * handler + 4);
    }

    /** Returns the instruction that must start at {@code pc}. */
    int at(int pc) {
        int instruction = pc >= 0 && pc < length ? instructions[pc] : count;
        if (instruction >= count || pcs[instruction] != pc) {
            throw FlowException.unverifiable("a jump or a handler names pc " + pc + ", where no instruction starts");
        }
        return instruction;
    }

    private int form(int instruction) {
        return InstructionSet.form(InstructionSet.shape(opcodes[instruction]));
    }

    private int switchOperands(int instruction) {
        return start + InstructionSet.afterPadding(pcs[instruction]);
    }
}
