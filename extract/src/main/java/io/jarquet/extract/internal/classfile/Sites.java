package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;

/**
 * What {@link ValueFlow} has found at the calls, field accesses and {@code monitorenter}s of one method. A site that is
 * run again overwrites what it was given before, so the last round stays.
 */
final class Sites {
    /** Code must push what it passes, so only a stack that many branches share can give more than a value a byte. */
    static final int FREE_OPERANDS = 256;

    private static final int UNREACHED = -1;

    /** The instructions that are sites, in order. */
    final int[] instructions = new int[MAX_CODE_LENGTH];

    int count;

    // By instruction.
    final int[] firstOperands = new int[MAX_CODE_LENGTH];
    final int[] operandCounts = new int[MAX_CODE_LENGTH];
    final int[] monitors = new int[MAX_CODE_LENGTH];

    final int[] operands = new int[MAX_CODE_LENGTH + FREE_OPERANDS];
    int operandCount;

    /** By {@link Value}. It is true for the result of a call until something takes that. */
    final boolean[] isIgnored = new boolean[Value.UNSET + 1];

    private int maxOperands;

    void clear(int codeLength) {
        count = 0;
        operandCount = 0;
        maxOperands = codeLength + FREE_OPERANDS;
    }

    /** Adds an instruction to the sites if {@code times} is 1, and not if it is 0. */
    void add(int instruction, int times) {
        instructions[count] = instruction;
        count += times;
        firstOperands[instruction] = UNREACHED;
    }

    boolean isReached(int instruction) {
        return firstOperands[instruction] != UNREACHED;
    }

    /** Notes that a site is run, and returns where in {@link #operands} its values go. */
    int reach(int instruction, int values, int monitor, boolean hasResult) {
        if (!isReached(instruction)) {
            if (values > maxOperands - operandCount) {
                throw FlowException.pastLimit("the calls take too many values for code of this length");
            }
            firstOperands[instruction] = operandCount;
            operandCounts[instruction] = values;
            operandCount += values;
            isIgnored[instruction] = hasResult;
        }
        monitors[instruction] = monitor;
        return firstOperands[instruction];
    }
}
