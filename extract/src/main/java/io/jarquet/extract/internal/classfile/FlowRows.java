package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.FlowTables;
import io.jarquet.schema.internal.tables.FlowTables.GapReason;
import io.jarquet.schema.internal.tables.FlowTables.Origin;

/** Writes what {@link ValueFlow} finds in each method, or why it finds nothing. */
final class FlowRows {
    private static final int ACC_STATIC = 0x0008;
    private static final int ACC_SYNCHRONIZED = 0x0020;

    private static final int ICONST_0 = StackEffects.opcode("iconst_0");
    private static final int LCONST_0 = StackEffects.opcode("lconst_0");
    private static final int FCONST_0 = StackEffects.opcode("fconst_0");
    private static final int DCONST_0 = StackEffects.opcode("dconst_0");
    private static final int BIPUSH = StackEffects.opcode("bipush");

    private final ConstantPool pool;
    private final PoolText text;
    private final Output output;
    private final FlowTables tables;
    private final Table[] written;
    private final MethodCode code;
    private final Descriptors descriptors;
    private final Sites sites = new Sites();
    private final ValueFlow flow;
    private final boolean isKept;
    private int methodIndex;

    FlowRows(Context context, MethodCode code) {
        this.pool = context.pool;
        this.text = context.text;
        this.output = context.output;
        this.tables = context.rows.flow;
        this.written = tables.all().toArray(new Table[0]);
        this.code = code;
        this.descriptors = new Descriptors(pool);
        this.flow = new ValueFlow(code, descriptors, sites);
        this.isKept = tables.all().stream().anyMatch(output::keeps);
    }

    void beginClass() {
        descriptors.beginClass();
    }

    /** Writes the rows of the method whose code was just decoded. They cannot be rolled back. */
    void write(Holder method) {
        if (!isKept) {
            return;
        }
        methodIndex = method.memberIndex;
        try {
            flow.follow((method.accessFlags & ACC_STATIC) != 0, method.descriptor);
            writeSites((method.accessFlags & ACC_SYNCHRONIZED) != 0);
        } catch (FlowException e) {
            writeGap(e.reason, flow.pc(), String.valueOf(e.getMessage()));
        }
        for (Table table : written) {
            output.checkpoint(table);
        }
    }

    private void writeSites(boolean isSynchronized) {
        int row = tables.operands.rowCount();
        tables.operands.startRows(sites.operandCount);
        tables.operands.methodIndex.fill(methodIndex, sites.operandCount);
        int firstDead = -1;
        for (int i = 0; i < sites.count; i++) {
            int site = sites.instructions[i];
            if (!sites.isReached(site)) {
                firstDead = firstDead < 0 ? site : firstDead;
                continue;
            }
            int constant = code.constant(site);
            row = writeOperands(row, site, constant);
            if (isSynchronized || sites.monitors[site] != Frames.NO_MONITOR) {
                writeLockedSite(site, constant);
            }
            if (sites.isIgnored[site]) {
                writeIgnoredResult(site, constant);
            }
        }
        if (firstDead >= 0) {
            writeGap(GapReason.DEAD_CODE, code.pcs[firstDead], "no path leads here");
        }
    }

    /** Returns the row after them. */
    private int writeOperands(int firstRow, int site, int constant) {
        FlowTables.Operands table = tables.operands;
        int receivers = StackEffects.takes(StackEffects.of(code.opcode(site)));
        int count = sites.operandCounts[site];
        for (int i = 0; i < count; i++) {
            int row = firstRow + i;
            table.pc.set(row, code.pcs[site]);
            table.operandIndex.set(row, i - receivers);
            table.origin.set(row, describe(row, sites.operands[sites.firstOperands[site] + i]));
            if (constant != 0) {
                table.constantIndex.set(row, constant);
            }
        }
        return firstRow + count;
    }

    /** Sets the columns that go with a value's origin, and returns that. */
    private Origin describe(int row, int value) {
        return switch (Value.kind(value)) {
            case Value.MADE -> describeMade(row, value);
            case Value.THIS -> Origin.THIS;
            case Value.PARAMETER -> {
                tables.operands.parameterIndex.set(row, Value.number(value));
                yield Origin.PARAMETER;
            }
            case Value.CAUGHT -> {
                tables.operands.originPc.set(row, code.pcs[Value.number(value)]);
                yield Origin.CAUGHT;
            }
            default -> Origin.MERGED;
        };
    }

    private Origin describeMade(int row, int maker) {
        FlowTables.Operands table = tables.operands;
        table.originPc.set(row, code.pcs[maker]);
        int opcode = code.opcode(maker);
        int constant = code.constant(maker);
        Origin origin = StackEffects.origin(opcode);
        if (constant != 0) {
            table.originConstantIndex.set(row, constant);
        }
        if (origin != Origin.CONSTANT) {
            return origin;
        } else if (constant != 0) {
            return describeLoaded(row, constant);
        } else if (opcode >= BIPUSH) {
            table.longValue.set(row, code.pushed(maker));
        } else if (opcode >= FCONST_0) {
            table.doubleValue.set(row, opcode - (opcode >= DCONST_0 ? DCONST_0 : FCONST_0));
        } else {
            table.longValue.set(row, opcode - (opcode >= LCONST_0 ? LCONST_0 : ICONST_0));
        }
        return origin;
    }

    private Origin describeLoaded(int row, int constant) {
        FlowTables.Operands table = tables.operands;
        switch (pool.tag(constant)) {
            case Tag.STRING, Tag.CLASS -> table.text.setId(row, text.name(constant));
            case Tag.INTEGER, Tag.LONG -> table.longValue.set(row, pool.longValue(constant));
            case Tag.FLOAT, Tag.DOUBLE -> table.doubleValue.set(row, pool.doubleValue(constant));
            case Tag.DYNAMIC -> {
                return Origin.COMPUTED; // by its bootstrap method
            }
            default -> {} // A MethodType or MethodHandle has no column but origin_constant_index.
        }
        return Origin.CONSTANT;
    }

    private void writeLockedSite(int site, int constant) {
        FlowTables.LockedSites table = tables.lockedSites;
        table.addRow();
        table.methodIndex.set(methodIndex);
        table.pc.set(code.pcs[site]);
        if (constant != 0) {
            table.constantIndex.set(constant);
        }
        if (sites.monitors[site] != Frames.NO_MONITOR) {
            table.monitorPc.set(code.pcs[sites.monitors[site]]);
        }
    }

    private void writeIgnoredResult(int site, int constant) {
        FlowTables.IgnoredResults table = tables.ignoredResults;
        table.addRow();
        table.methodIndex.set(methodIndex);
        table.pc.set(code.pcs[site]);
        table.constantIndex.set(constant);
    }

    private void writeGap(GapReason reason, int pc, String message) {
        FlowTables.FlowGaps table = tables.gaps;
        table.addRow();
        table.methodIndex.set(methodIndex);
        table.reason.set(reason);
        table.pc.set(pc);
        table.message.set(message);
    }
}
