package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.BigEndian.s4;
import static io.jarquet.extract.internal.classfile.BigEndian.u2;
import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;
import static io.jarquet.extract.internal.classfile.InstructionSet.afterPadding;

import io.jarquet.schema.internal.tables.CodeTables;
import io.jarquet.schema.internal.tables.Opcodes;
import java.util.Arrays;

/**
 * The bytecode of a method (JVMS 6.5).
 *
 * <p>A processor cannot predict which opcode comes next, so the pass that finds the instructions does not branch on it.
 * It lists those that have a constant or an operand, and the columns are then filled one at a time.
 */
final class InstructionDecoder {
    private static final int[] ASCENDING = new int[MAX_CODE_LENGTH];

    static {
        Arrays.setAll(ASCENDING, index -> index);
    }

    private final ConstantPool pool;
    private final CodeTables.Instructions table;
    private final CodeTables.SwitchCases cases;
    private final boolean isKept;

    // By instruction index.
    private final int[] pcs;
    private final int[] opcodes;
    private final int[] constants;

    /** By pc. */
    private final char[] instructions;

    // Lists of instruction indexes.
    private final int[] withConstant = new int[MAX_CODE_LENGTH];
    private final int[] withOperand = new int[MAX_CODE_LENGTH];

    private int constantCount;
    private int operandCount;

    private byte[] bytes = new byte[0];
    private int methodIndex;
    private int codeStart;
    private int codeLength;

    /** @param code receives where each instruction is, and what it names */
    InstructionDecoder(Context context, MethodCode code) {
        this.pcs = code.pcs;
        this.opcodes = code.opcodes;
        this.constants = code.constants;
        this.instructions = code.instructions;
        this.pool = context.pool;
        this.table = context.rows.code.instructions;
        this.cases = context.rows.code.switchCases;
        this.isKept = context.output.keeps(table);
    }

    /** Writes the instructions in the {@code length} bytes from {@code start}, and returns how many there are. */
    int decode(int method, int start, int length) {
        bytes = pool.bytes();
        methodIndex = method;
        codeStart = start;
        codeLength = length;
        int count = locate();
        for (int i = 0; i < constantCount; i++) {
            constants[withConstant[i]] = constant(withConstant[i]);
        }
        if (!isKept) {
            return count;
        }
        int firstRow = table.rowCount();
        table.startRows(count);
        table.methodIndex.fill(method, count);
        table.instructionIndex.setAll(ASCENDING, count);
        table.isWide.fill(0, count);
        table.pc.setAll(pcs, count);
        writeConstants(firstRow);
        writeOperands(firstRow);
        table.opcode.setAll(opcodes, count);
        return count;
    }

    /** Counts the constants that the last method names. This cannot be rolled back. */
    void countUses() {
        for (int i = 0; i < constantCount; i++) {
            pool.countUse(constants[withConstant[i]]);
        }
    }

    private int locate() {
        byte[] code = bytes;
        int count = 0;
        int named = 0;
        int operands = 0;
        int pc = 0;
        while (pc < codeLength) {
            int opcode = code[codeStart + pc] & 0xFF;
            int shape = InstructionSet.shape(opcode);
            pcs[count] = pc;
            opcodes[count] = opcode;
            constants[count] = 0;
            instructions[pc] = (char) count;
            withConstant[named] = count;
            withOperand[operands] = count;
            named += InstructionSet.constantCount(shape);
            operands += InstructionSet.operandCount(shape);
            count++;
            int length = InstructionSet.length(shape);
            pc = length != 0 ? pc + length : passIrregular(pc, opcode);
        }
        if (pc > codeLength) {
            throw cutShort(pcs[count - 1]);
        }
        constantCount = named;
        operandCount = operands;
        return count;
    }

    /** Returns the pc after an instruction whose length varies. The cases of a switch are written on the way. */
    private int passIrregular(int pc, int opcode) {
        return switch (InstructionSet.form(InstructionSet.shape(opcode))) {
            case InstructionSet.TABLE_SWITCH -> tableSwitch(pc);
            case InstructionSet.LOOKUP_SWITCH -> lookupSwitch(pc);
            case InstructionSet.WIDE -> wide(pc);
            default -> throw malformed(pc, "unknown opcode " + opcode);
        };
    }

    private int wide(int pc) {
        need(pc, pc + 2L);
        int opcode = bytes[codeStart + pc + 1] & 0xFF;
        opcodes[instructions[pc]] = opcode;
        return switch (InstructionSet.form(InstructionSet.shape(opcode))) {
            case InstructionSet.SLOT -> pc + 4;
            case InstructionSet.INCREMENT -> pc + 6;
            default -> throw malformed(pc, "wide cannot apply to opcode " + opcode);
        };
    }

    private int tableSwitch(int pc) {
        int first = afterPadding(pc) + 12;
        need(pc, first);
        int low = s4(bytes, codeStart + first - 8);
        int high = s4(bytes, codeStart + first - 4);
        if (low > high) {
            throw malformed(pc, "tableswitch runs from " + low + " down to " + high);
        }
        int end = need(pc, first + 4 * ((long) high - low + 1));
        for (int ordinal = 0, at = first; at < end; ordinal++, at += 4) {
            addCase(pc, low + ordinal, s4(bytes, codeStart + at), ordinal);
        }
        return end;
    }

    private int lookupSwitch(int pc) {
        int first = afterPadding(pc) + 8;
        need(pc, first);
        int end = need(pc, first + 8 * Integer.toUnsignedLong(s4(bytes, codeStart + first - 4)));
        for (int ordinal = 0, at = first; at < end; ordinal++, at += 8) {
            addCase(pc, s4(bytes, codeStart + at), s4(bytes, codeStart + at + 4), ordinal);
        }
        return end;
    }

    private void addCase(int pc, int matchValue, int jump, int ordinal) {
        cases.addRow();
        cases.methodIndex.set(methodIndex);
        cases.pc.set(pc);
        cases.matchValue.set(matchValue);
        cases.targetPc.set(pc + jump);
        cases.ordinal.set(ordinal);
    }

    private void writeConstants(int firstRow) {
        for (int i = 0; i < constantCount; i++) {
            table.constantIndex.set(firstRow + withConstant[i], constants[withConstant[i]]);
        }
    }

    private int constant(int instruction) {
        int opcode = opcodes[instruction];
        int at = codeStart + pcs[instruction] + 1;
        boolean isOneByte = InstructionSet.length(InstructionSet.shape(opcode)) == 2;
        return pool.require(isOneByte ? bytes[at] & 0xFF : u2(bytes, at), InstructionSet.constantTags(opcode), at);
    }

    private void writeOperands(int firstRow) {
        for (int i = 0; i < operandCount; i++) {
            int instruction = withOperand[i];
            int row = firstRow + instruction;
            int pc = pcs[instruction];
            int at = codeStart + pc + 1;
            int form = InstructionSet.form(InstructionSet.shape(bytes[at - 1] & 0xFF));
            if (form == InstructionSet.ARGUMENT_SLOTS) {
                table.argumentSlots.set(row, bytes[at + 2] & 0xFF);
            } else if (form == InstructionSet.WIDE) {
                writeWide(row, at);
            } else {
                table.operand.set(row, operand(form, pc, at));
                if (form == InstructionSet.INCREMENT) {
                    table.operand2.set(row, bytes[at + 1]);
                }
            }
        }
    }

    private int operand(int form, int pc, int at) {
        return switch (form) {
            case InstructionSet.BRANCH -> pc + (short) u2(bytes, at);
            case InstructionSet.SIGNED_BYTE -> bytes[at];
            case InstructionSet.SIGNED_SHORT -> (short) u2(bytes, at);
            case InstructionSet.WIDE_BRANCH -> pc + s4(bytes, at);
            case InstructionSet.DIMENSIONS -> bytes[at + 2] & 0xFF;
            case InstructionSet.TABLE_SWITCH, InstructionSet.LOOKUP_SWITCH ->
                pc + s4(bytes, codeStart + afterPadding(pc));
            default -> bytes[at] & 0xFF;
        };
    }

    private void writeWide(int row, int at) {
        int opcode = bytes[at] & 0xFF;
        table.isWide.values()[row] = 1;
        table.operand.set(row, u2(bytes, at + 1));
        if (InstructionSet.form(InstructionSet.shape(opcode)) == InstructionSet.INCREMENT) {
            table.operand2.set(row, (short) u2(bytes, at + 3));
        }
    }

    /** Returns {@code end}, up to which the instruction at {@code pc} reaches, if the code is that long. */
    private int need(int pc, long end) {
        if (end > codeLength) {
            throw cutShort(pc);
        }
        return (int) end;
    }

    private DecodeException cutShort(int pc) {
        return malformed(pc, "the code ends within " + Opcodes.MNEMONICS.get(bytes[codeStart + pc] & 0xFF));
    }

    private DecodeException malformed(int pc, String cause) {
        return DecodeException.malformed(codeStart + pc, cause + " (pc " + pc + ")");
    }
}
