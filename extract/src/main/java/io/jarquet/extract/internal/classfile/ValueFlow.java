package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.CodeDecoder.MAX_CODE_LENGTH;
import static io.jarquet.extract.internal.classfile.StackEffects.*;

/**
 * Finds where each value in a method comes from. It runs the code as the verifier by type inference does (JVMS
 * 4.10.2.2), with a {@link Value} in place of each type, until no frame changes. Types are not checked.
 */
final class ValueFlow {
    private static final int GOTO_OPCODE = opcode("goto");

    private final MethodCode code;
    private final Descriptors descriptors;
    private final Sites sites;
    private final Frames frames;
    private final Subroutines subroutines;

    /** By instruction. */
    private final int[] effects = new int[MAX_CODE_LENGTH];

    /** The instructions that lead to others. */
    private final int[] jumps = new int[MAX_CODE_LENGTH];

    /** The handlers that cover the block that is running. */
    private final char[] handlers = new char[0xFFFF];

    private int handlerCount;
    private int current;

    ValueFlow(MethodCode code, Descriptors descriptors, Sites sites) {
        this.code = code;
        this.descriptors = descriptors;
        this.sites = sites;
        this.frames = new Frames(sites);
        this.subroutines = new Subroutines(code, frames);
    }

    /** Fills the {@link Sites}, or throws {@link FlowException}. */
    void follow(boolean isStatic, int descriptor) {
        current = 0;
        frames.begin(code);
        findBlocksAndSites();
        current = 0;
        frames.clear(code, subroutines.exist());
        setParameters(isStatic, descriptors.shape(descriptor));
        frames.flowTo(0);
        for (int block = frames.nextBlock(); block >= 0; block = frames.nextBlock()) {
            run(block);
        }
    }

    /** Returns the pc at which {@link #follow} gave up. */
    int pc() {
        return code.count == 0 ? 0 : code.pcs[current];
    }

    private void findBlocksAndSites() {
        sites.clear(code.length);
        subroutines.clear();
        for (int i = 0, count = listSitesAndJumps(); i < count; i++) {
            current = jumps[i];
            startBlocksAfter(current, action(effects[current]));
        }
        for (int handler = 0; handler < code.handlerCount; handler++) {
            current = code.at(code.tryStartPc(handler));
            frames.startBlockAt(current);
            frames.startBlockAt(code.at(code.handlerPc(handler)));
            if (code.tryEndPc(handler) != code.length) {
                frames.startBlockAt(code.at(code.tryEndPc(handler)));
            }
        }
        frames.startBlockAt(0);
        frames.startBlockAt(code.count);
    }

    /** Returns the number of jumps. No processor can predict the next opcode, so this does not branch on it. */
    private int listSitesAndJumps() {
        int count = 0;
        for (int i = 0; i < code.count; i++) {
            int effect = StackEffects.of(code.opcode(i));
            effects[i] = effect;
            sites.add(i, StackEffects.siteCount(effect));
            jumps[count] = i;
            count += StackEffects.jumpCount(effect);
        }
        return count;
    }

    private void startBlocksAfter(int jump, int action) {
        switch (action) {
            case SWITCH -> {
                for (int ordinal = code.caseCount(jump) - 1; ordinal >= -1; ordinal--) {
                    frames.startBlockAt(code.caseTarget(jump, ordinal));
                }
            }
            case JSR -> subroutines.addJsr(jump);
            case RET -> subroutines.addRet(jump);
            default -> frames.startBlockAt(code.target(jump));
        }
    }

    private void setParameters(boolean isStatic, int shape) {
        int at = frames.firstLocal;
        if ((isStatic ? 0 : 1) + descriptors.argumentSlots(shape) > code.maxLocals) {
            throw FlowException.unverifiable("the parameters need more than max_locals");
        }
        if (!isStatic) {
            frames.slots[at++] = Value.THIS;
        }
        for (int i = 0, count = descriptors.argumentCount(shape); i < count; i++) {
            frames.slots[at] = Value.PARAMETER | i;
            at += descriptors.slots(shape, i);
            frames.slots[at - 1] = Value.PARAMETER | i;
        }
    }

    private void run(int block) {
        if (block == code.count) {
            throw FlowException.unverifiable("execution runs past the end of the code");
        }
        current = block;
        findHandlers(code.pcs[block]);
        flowToHandlers();
        int maxTop = frames.stackBottom + code.maxStack;
        int next = block;
        boolean goesOn;
        do {
            current = next++;
            goesOn = execute(current, effects[current]);
            if (frames.top > maxTop) {
                throw FlowException.unverifiable("the stack grows past max_stack");
            }
        } while (goesOn && !frames.startsBlock(next));
        frames.spend(next - block);
        if (goesOn) {
            frames.flowTo(next);
        }
    }

    private void findHandlers(int pc) {
        frames.spend(code.handlerCount);
        handlerCount = 0;
        for (int handler = 0; handler < code.handlerCount; handler++) {
            if (pc >= code.tryStartPc(handler) && pc < code.tryEndPc(handler)) {
                handlers[handlerCount++] = (char) code.at(code.handlerPc(handler));
            }
        }
    }

    private void flowToHandlers() {
        for (int i = 0; i < handlerCount; i++) {
            frames.flowToHandler(handlers[i]);
        }
    }

    /** Returns whether control goes on to the next instruction. */
    private boolean execute(int instruction, int effect) {
        switch (action(effect)) {
            case MAKE -> {
                take(takes(effect));
                push(instruction, gives(effect));
            }
            case LOAD -> push(read(local(instruction, effect, gives(effect))), gives(effect));
            case STORE -> store(local(instruction, effect, takes(effect)), takes(effect));
            case GET_FIELD -> {
                sites.reach(instruction, 0, frames.monitor(), false);
                take(takes(effect));
                push(instruction, descriptors.fieldSlots(code.descriptor(instruction)));
            }
            case PUT_FIELD -> {
                int from = take(takes(effect) + descriptors.fieldSlots(code.descriptor(instruction)));
                int first = sites.reach(instruction, takes(effect) + 1, frames.monitor(), false);
                sites.operands[first] = frames.slots[from];
                sites.operands[first + takes(effect)] = frames.slots[from + takes(effect)];
            }
            case INVOKE -> invoke(instruction, takes(effect));
            case DROP -> frames.top = below(takes(effect));
            case DUPLICATE -> duplicate(takes(effect), gives(effect));
            case BRANCH, GOTO -> {
                take(takes(effect));
                frames.flowTo(code.target(instruction));
                return action(effect) == BRANCH;
            }
            case END -> {
                take(takes(effect));
                return false;
            }
            default -> {
                return executeRare(instruction, effect);
            }
        }
        return true;
    }

    private boolean executeRare(int instruction, int effect) {
        switch (action(effect)) {
            case INCREMENT -> {
                int local = local(instruction, effect, 1);
                read(local);
                frames.slots[local] = instruction;
                flowToHandlers();
            }
            case SWAP -> {
                int from = below(2);
                int lower = frames.slots[from];
                frames.slots[from] = frames.slots[from + 1];
                frames.slots[from + 1] = lower;
            }
            case MAKE_ARRAYS -> {
                take(code.dimensions(instruction));
                push(instruction, 1);
            }
            case MONITOR_ENTER -> {
                sites.operands[sites.reach(instruction, 1, frames.monitor(), false)] = frames.slots[take(1)];
                frames.enterMonitor(instruction);
            }
            case MONITOR_EXIT -> {
                take(1);
                frames.exitMonitor();
                // Old compilers let the handler that releases a monitor cover the goto, which cannot throw, after this.
                if (!frames.startsBlock(instruction + 1) && code.opcode(instruction + 1) != GOTO_OPCODE) {
                    flowToHandlers();
                }
            }
            case SWITCH -> {
                take(1);
                for (int ordinal = code.caseCount(instruction) - 1; ordinal >= -1; ordinal--) {
                    frames.flowTo(code.caseTarget(instruction, ordinal));
                }
            }
            case JSR -> {
                push(Value.RETURN_ADDRESS | code.target(instruction), 1);
                subroutines.call(code.target(instruction));
            }
            default -> { // RET
                int local = local(instruction, effect, 1);
                subroutines.leave(instruction, local - frames.firstLocal, frames.slots[local]);
            }
        }
        return action(effect) < END;
    }

    private void invoke(int instruction, int receivers) {
        int shape = descriptors.shape(code.descriptor(instruction));
        int arguments = descriptors.argumentCount(shape);
        int resultSlots = descriptors.resultSlots(shape);
        int from = take(receivers + descriptors.argumentSlots(shape));
        int to = sites.reach(instruction, receivers + arguments, frames.monitor(), resultSlots > 0);
        if (receivers > 0) {
            sites.operands[to++] = frames.slots[from++];
        }
        for (int i = 0; i < arguments; i++) {
            sites.operands[to++] = frames.slots[from];
            from += descriptors.slots(shape, i);
        }
        push(instruction, resultSlots);
    }

    /** Returns the position in the frame of the local that an instruction uses. */
    private int local(int instruction, int effect, int slots) {
        int implied = StackEffects.local(effect);
        int local = implied == LOCAL_FOLLOWS ? code.local(instruction) : implied;
        if (local + slots > code.maxLocals) {
            throw FlowException.unverifiable("a local is past max_locals");
        }
        if (subroutines.exist()) {
            frames.access(local, slots);
        }
        return frames.firstLocal + local;
    }

    private int read(int local) {
        if (frames.slots[local] == Value.UNSET) {
            throw FlowException.unverifiable("a local is read that may not have been set");
        }
        return frames.slots[local];
    }

    private void store(int local, int slots) {
        int value = frames.slots[take(slots)];
        frames.slots[local] = value;
        frames.slots[local + slots - 1] = value;
        flowToHandlers();
    }

    /** Puts a copy of the top {@code copied} slots below the top {@code passed} ones. */
    private void duplicate(int passed, int copied) {
        int from = below(passed);
        int[] slots = frames.slots;
        for (int at = frames.top - 1; at >= from; at--) {
            slots[at + copied] = slots[at];
        }
        for (int i = 0; i < copied; i++) {
            slots[from + i] = slots[frames.top + i];
        }
        frames.top += copied;
    }

    /** Pushes a value of 0, 1 or 2 slots. Writing both saves a branch. */
    private void push(int value, int slots) {
        frames.slots[frames.top] = value;
        frames.slots[frames.top + 1] = value;
        frames.top += slots;
    }

    /** Pops slots that are put to use, and returns the position of the lowest, which is still in the frame. */
    private int take(int slots) {
        int from = below(slots);
        for (int at = from; at < frames.top; at++) {
            sites.isIgnored[frames.slots[at]] = false;
        }
        frames.top = from;
        return from;
    }

    private int below(int slots) {
        if (frames.top - slots < frames.stackBottom) {
            throw FlowException.unverifiable("the stack has too few values");
        }
        return frames.top - slots;
    }
}
