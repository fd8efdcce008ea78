package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.FlowTables.Origin;
import io.jarquet.schema.internal.tables.Opcodes;
import java.util.Arrays;

/** What each opcode does to the stack and the locals (JVMS 6.5), in slots: a long or double takes two. */
final class StackEffects {
    // The actions. From END on they steer the flow.
    static final int MAKE = 0;
    static final int LOAD = 1;
    static final int STORE = 2;
    static final int INCREMENT = 3;
    static final int DROP = 4;
    static final int DUPLICATE = 5;
    static final int SWAP = 6;
    static final int MAKE_ARRAYS = 7;
    static final int MONITOR_EXIT = 8;
    static final int GET_FIELD = 9;
    static final int PUT_FIELD = 10;
    static final int INVOKE = 11;
    static final int MONITOR_ENTER = 12;
    static final int END = 13;
    static final int BRANCH = 14;
    static final int GOTO = 15;
    static final int SWITCH = 16;
    static final int JSR = 17;
    static final int RET = 18;

    /** What {@link #local} is for an instruction that holds the number of its local. */
    static final int LOCAL_FOLLOWS = 0xFF;

    // Sets of actions, with a bit for each.
    private static final int SITES = 1 << GET_FIELD | 1 << PUT_FIELD | 1 << INVOKE | 1 << MONITOR_ENTER;
    private static final int JUMPS = 1 << BRANCH | 1 << GOTO | 1 << SWITCH | 1 << JSR | 1 << RET;

    private static final int[] EFFECTS = new int[256];
    private static final Origin[] ORIGINS = new Origin[256];

    static {
        define(DROP, 0, 0, "nop checkcast");
        define(DROP, 1, 0, "pop");
        define(DROP, 2, 0, "pop2");
        define(MAKE, 0, 1, "aconst_null..iconst_5 fconst_0..fconst_2 bipush..ldc_w new");
        define(MAKE, 0, 2, "lconst_0 lconst_1 dconst_0 dconst_1 ldc2_w");
        define(MAKE, 1, 1, "ineg fneg i2f f2i i2b..i2s newarray..arraylength instanceof");
        define(MAKE, 1, 2, "i2l i2d f2l f2d");
        define(MAKE, 2, 1, "iaload faload aaload..saload l2i l2f d2i d2f fcmpl fcmpg ishl ishr iushr iand ior ixor");
        define(MAKE, 2, 1, "iadd fadd isub fsub imul fmul idiv fdiv irem frem");
        define(MAKE, 2, 2, "laload daload lneg dneg l2d d2l");
        define(MAKE, 3, 0, "iastore fastore aastore..sastore");
        define(MAKE, 3, 2, "lshl lshr lushr");
        define(MAKE, 4, 0, "lastore dastore");
        define(MAKE, 4, 1, "lcmp dcmpl dcmpg");
        define(MAKE, 4, 2, "ladd dadd lsub dsub lmul dmul ldiv ddiv lrem drem land lor lxor");
        define(MAKE_ARRAYS, 0, 1, "multianewarray");
        for (String type : new String[] {"i", "l", "f", "d", "a"}) {
            int slots = type.equals("l") || type.equals("d") ? 2 : 1;
            defineLocals(LOAD, 0, slots, type.concat("load"));
            defineLocals(STORE, slots, 0, type.concat("store"));
            define(END, slots, 0, type.concat("return"));
        }
        define(INCREMENT, 0, 0, "iinc");
        // The slots that a dup takes are put back, above a copy of those that it gives.
        define(DUPLICATE, 1, 1, "dup");
        define(DUPLICATE, 2, 1, "dup_x1");
        define(DUPLICATE, 3, 1, "dup_x2");
        define(DUPLICATE, 2, 2, "dup2");
        define(DUPLICATE, 3, 2, "dup2_x1");
        define(DUPLICATE, 4, 2, "dup2_x2");
        define(SWAP, 2, 2, "swap");
        // These take an object or none, and what their descriptor says.
        define(GET_FIELD, 0, 0, "getstatic");
        define(GET_FIELD, 1, 0, "getfield");
        define(PUT_FIELD, 0, 0, "putstatic");
        define(PUT_FIELD, 1, 0, "putfield");
        define(INVOKE, 0, 0, "invokestatic invokedynamic");
        define(INVOKE, 1, 0, "invokevirtual invokespecial invokeinterface");
        define(MONITOR_ENTER, 1, 0, "monitorenter");
        define(MONITOR_EXIT, 1, 0, "monitorexit");
        define(END, 0, 0, "return");
        define(END, 1, 0, "athrow");
        define(BRANCH, 1, 0, "ifeq..ifle ifnull ifnonnull");
        define(BRANCH, 2, 0, "if_icmpeq..if_acmpne");
        define(GOTO, 0, 0, "goto goto_w");
        define(SWITCH, 1, 0, "tableswitch lookupswitch");
        define(JSR, 0, 1, "jsr jsr_w");
        define(RET, 0, 0, "ret");

        Arrays.fill(ORIGINS, Origin.COMPUTED);
        originate(Origin.NULL, "aconst_null", "aconst_null");
        originate(Origin.CONSTANT, "iconst_m1", "ldc2_w");
        originate(Origin.FIELD, "getstatic", "putfield");
        originate(Origin.CALL, "invokevirtual", "invokedynamic");
        originate(Origin.NEW, "new", "anewarray");
        originate(Origin.NEW, "multianewarray", "multianewarray");
    }

    private StackEffects() {}

    /** Returns the action, the slots and the local, packed into a byte each. */
    static int of(int opcode) {
        return EFFECTS[opcode];
    }

    static int action(int effect) {
        return effect & 0xFF;
    }

    static int takes(int effect) {
        return effect >> 8 & 0xFF;
    }

    static int gives(int effect) {
        return effect >> 16 & 0xFF;
    }

    /** Returns the local that an opcode such as {@code aload_2} implies, or else {@link #LOCAL_FOLLOWS}. */
    static int local(int effect) {
        return effect >>> 24;
    }

    /** Returns 1 for a site, and otherwise 0. */
    static int siteCount(int effect) {
        return SITES >>> action(effect) & 1;
    }

    /** Returns 1 for an instruction that leads to another, and otherwise 0. */
    static int jumpCount(int effect) {
        return JUMPS >>> action(effect) & 1;
    }

    /** Returns what kind of value an opcode makes. */
    static Origin origin(int opcode) {
        return ORIGINS[opcode];
    }

    static int opcode(String mnemonic) {
        return Opcodes.MNEMONICS.indexOf(mnemonic);
    }

    private static void define(int action, int takes, int gives, String mnemonics) {
        for (String range : mnemonics.split(" ", 0)) {
            int dots = range.indexOf("..");
            int first = opcode(dots < 0 ? range : range.substring(0, dots));
            int last = dots < 0 ? first : opcode(range.substring(dots + 2));
            Arrays.fill(EFFECTS, first, last + 1, pack(action, takes, gives, LOCAL_FOLLOWS));
        }
    }

    private static void defineLocals(int action, int takes, int gives, String mnemonic) {
        define(action, takes, gives, mnemonic);
        for (int local = 0, first = opcode(mnemonic.concat("_0")); local < 4; local++) {
            EFFECTS[first + local] = pack(action, takes, gives, local);
        }
    }

    private static int pack(int action, int takes, int gives, int local) {
        return action | takes << 8 | gives << 16 | local << 24;
    }

    private static void originate(Origin origin, String first, String last) {
        Arrays.fill(ORIGINS, opcode(first), opcode(last) + 1, origin);
    }
}
