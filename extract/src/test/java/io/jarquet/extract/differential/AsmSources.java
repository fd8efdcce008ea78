package io.jarquet.extract.differential;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.*;
import org.objectweb.asm.tree.analysis.*;

/** The sources of each operand of one method according to ASM's {@link Analyzer}, where copies pass a value on. */
final class AsmSources extends SourceInterpreter {
    /** The sources that are no instructions of the method, and what our rows say of each. */
    private final Map<AbstractInsnNode, String> standIns = new HashMap<>();

    private final Map<AbstractInsnNode, Integer> pcs = new HashMap<>();
    private final Set<AbstractInsnNode> used = new HashSet<>();
    private final MethodNode method;
    private int parameters;

    /** By {@code PC OPERAND_INDEX}, the origin, its pc or parameter, and the constant. */
    final Map<String, String> operands = new HashMap<>();

    /** The pcs of the calls whose result nothing takes, alone or merged with others. */
    final Set<Integer> ignoredResults = new HashSet<>();

    /** @param offsets starts with the pcs of this method's instructions, which are removed */
    AsmSources(MethodNode method, Queue<Integer> offsets) {
        super(Opcodes.ASM9);
        this.method = method;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= 0) {
                pcs.put(instruction, offsets.remove());
            }
        }
    }

    void analyze(String owner) throws AnalyzerException {
        Frame<SourceValue>[] frames = new Analyzer<>(this).analyze(owner, method);
        for (int i = 0; i < frames.length; i++) {
            if (frames[i] != null) {
                site(method.instructions.get(i), frames[i]);
            }
        }
    }

    private void site(AbstractInsnNode site, Frame<SourceValue> frame) {
        int opcode = site.getOpcode();
        String descriptor = site instanceof MethodInsnNode call
                ? call.desc
                : site instanceof InvokeDynamicInsnNode call ? call.desc : null;
        int arguments = descriptor != null
                ? Type.getArgumentCount(descriptor)
                : opcode == PUTFIELD || opcode == PUTSTATIC ? 1 : 0;
        boolean hasObject = Set.of(INVOKEVIRTUAL, INVOKESPECIAL, INVOKEINTERFACE, PUTFIELD, MONITORENTER)
                .contains(opcode);
        for (int index = hasObject ? -1 : 0; index < arguments; index++) {
            Set<AbstractInsnNode> sources = frame.getStack(frame.getStackSize() - arguments + index).insns;
            operands.put(
                    pcs.get(site) + " " + index,
                    sources.size() == 1 ? describe(sources.iterator().next()) : "merged");
        }
        if (descriptor != null && !descriptor.endsWith(")V") && !used.contains(site)) {
            ignoredResults.add(pcs.get(site));
        }
    }

    private String describe(AbstractInsnNode source) {
        if (source instanceof LabelNode handler) {
            return "caught " + AsmReader.pc(handler);
        } else if (standIns.containsKey(source)) {
            return standIns.get(source);
        }
        String origin = switch (source.getOpcode()) {
            case ACONST_NULL -> "null";
            case GETFIELD, GETSTATIC -> "field";
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> "call";
            case NEW, NEWARRAY, ANEWARRAY, MULTIANEWARRAY -> "new";
            default -> "computed";
        };
        Object constant = constant(source);
        if (constant == null || constant instanceof ConstantDynamic) {
            return origin + " " + pcs.get(source);
        }
        return "constant " + pcs.get(source) + spell(constant);
    }

    private static Object constant(AbstractInsnNode source) {
        int opcode = source.getOpcode();
        List<Object> implied = List.of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);
        if (opcode >= ICONST_M1 && opcode <= DCONST_1) {
            return implied.get(opcode - ICONST_M1);
        } else if (opcode == BIPUSH || opcode == SIPUSH) {
            return ((IntInsnNode) source).operand;
        }
        return source instanceof LdcInsnNode load ? load.cst : null;
    }

    private static String spell(Object constant) {
        if (constant instanceof Float number) {
            return " " + number.doubleValue();
        } else if (constant instanceof Type type && type.getSort() != Type.METHOD) {
            return " " + Rows.wellFormed(type.getInternalName());
        }
        return constant instanceof Number || constant instanceof String
                ? " " + Rows.wellFormed(constant.toString())
                : "";
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        var standIn = new InsnNode(NOP);
        standIns.put(standIn, isInstanceMethod && local == 0 ? "this" : "parameter " + parameters++);
        return new SourceValue(type.getSize(), standIn);
    }

    @Override
    public SourceValue newExceptionValue(TryCatchBlockNode block, Frame<SourceValue> frame, Type type) {
        return new SourceValue(1, block.handler);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        if (instruction instanceof VarInsnNode) {
            used.addAll(value.insns);
        }
        return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        if (instruction.getOpcode() == CHECKCAST) {
            return value;
        }
        used.addAll(value.insns);
        return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue one, SourceValue two) {
        use(List.of(one, two));
        return super.binaryOperation(instruction, one, two);
    }

    @Override
    public SourceValue ternaryOperation(
            AbstractInsnNode instruction, SourceValue one, SourceValue two, SourceValue three) {
        use(List.of(one, two, three));
        return super.ternaryOperation(instruction, one, two, three);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
        use(values);
        return super.naryOperation(instruction, values);
    }

    @Override
    public SourceValue merge(SourceValue one, SourceValue other) {
        SourceValue merged = super.merge(one, other);
        if (merged.insns.size() > 1 && !merged.equals(one)) {
            used.addAll(merged.insns);
        }
        return merged;
    }

    private void use(List<? extends SourceValue> values) {
        values.forEach(value -> used.addAll(value.insns));
    }
}
