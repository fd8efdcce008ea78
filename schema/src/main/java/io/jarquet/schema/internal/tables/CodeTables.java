package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;

/** The Code attribute (JVMS 4.7.3) and its stack map frames (JVMS 4.7.4). */
public final class CodeTables {
    public final Instructions instructions;
    public final SwitchCases switchCases;
    public final ExceptionHandlers exceptionHandlers;
    public final StackMapFrames stackMapFrames;

    CodeTables(RowBuffer buffer) {
        instructions = new Instructions(buffer);
        switchCases = new SwitchCases(buffer);
        exceptionHandlers = new ExceptionHandlers(buffer);
        stackMapFrames = new StackMapFrames(buffer);
    }

    /** The values of {@code stack_map_frames.kind}. */
    public enum FrameKind {
        SAME,
        SAME_LOCALS_1_STACK_ITEM,
        SAME_LOCALS_1_STACK_ITEM_EXTENDED,
        CHOP,
        SAME_EXTENDED,
        APPEND,
        FULL
    }

    public static final class Instructions extends Table {
        public final IntColumn methodIndex = repeating("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn instructionIndex =
                rising("instruction_index", "The position among the method's instructions.");
        public final IntColumn pc = rising("pc", "The offset in the method's bytecode.");
        public final LabelColumn opcode =
                label("opcode", REQUIRED, Opcodes.MNEMONICS, "The mnemonic as stored, such as `aload_0` or `ldc_w`.");
        public final BooleanColumn isWide = bool(
                "is_wide", REQUIRED, "Whether the instruction has the `wide` prefix, which is not a row of its own.");
        public final IntColumn constantIndex =
                integer("constant_index", OPTIONAL, "The pool entry that the instruction names, a row of `constants`.");
        public final IntColumn operand = integer(
                "operand",
                OPTIONAL,
                "The slot, pushed value, array type code, dimension count or absolute branch target (for a switch, its default); NULL where the opcode implies it.");
        public final IntColumn operand2 = integer("operand2", OPTIONAL, "The increment of `iinc`.");
        public final IntColumn argumentSlots = integer(
                "argument_slots",
                OPTIONAL,
                "The count byte of `invokeinterface`: the slots that its receiver and arguments take.");

        Instructions(RowBuffer buffer) {
            super(buffer, "instructions", Scope.CLASS_DETAIL, "One row per bytecode instruction.");
        }
    }

    public static final class SwitchCases extends Table {
        public final IntColumn methodIndex = integer("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn pc = integer("pc", REQUIRED, "The offset of the switch instruction.");
        public final IntColumn matchValue = integer("match_value", REQUIRED, "The value that selects the case.");
        public final IntColumn targetPc = integer("target_pc", REQUIRED, "The absolute offset that the case jumps to.");
        public final IntColumn ordinal = integer("ordinal", REQUIRED, "The position among the cases of the switch.");

        SwitchCases(RowBuffer buffer) {
            super(
                    buffer,
                    "switch_cases",
                    Scope.CLASS_DETAIL,
                    "One row per stored case of a `tableswitch` or `lookupswitch`, even one that jumps to the default.");
        }
    }

    public static final class ExceptionHandlers extends Table {
        public final IntColumn methodIndex = integer("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn startPc = integer("start_pc", REQUIRED, "The first offset that the handler covers.");
        public final IntColumn endPc = integer("end_pc", REQUIRED, "The offset after the last one that it covers.");
        public final IntColumn handlerPc = integer("handler_pc", REQUIRED, "The offset of the handler.");
        public final TextColumn catchType =
                text("catch_type", OPTIONAL, "The class that is caught; NULL for any, as in `finally`.");
        public final IntColumn ordinal = integer(
                "ordinal", REQUIRED, "The position in the table, which is the order in which handlers are tried.");

        ExceptionHandlers(RowBuffer buffer) {
            super(
                    buffer,
                    "exception_handlers",
                    Scope.CLASS_DETAIL,
                    "One row per entry of the exception table of a method.");
        }
    }

    public static final class StackMapFrames extends Table {
        public final IntColumn methodIndex = repeating("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn pc = rising("pc", "The absolute offset that the frame describes.");
        public final IntColumn frameType =
                integer("frame_type", OPTIONAL, "The frame's first byte; NULL for a frame of StackMap.");
        public final LabelColumn kind =
                label("kind", REQUIRED, FrameKind.values(), "The kind of frame; every frame of StackMap is `full`.");
        public final TextColumn locals = text(
                "locals",
                OPTIONAL,
                "The locals that an `append` or `full` frame stores, joined by `, `. Each is `top`, `int`, `float`, `long`, `double`, `null`, `uninitialized_this`, `uninitialized PC` or `class NAME`.");
        public final TextColumn stack = text(
                "stack",
                OPTIONAL,
                "The stack items that the frame stores, written like `locals`; NULL if its kind stores none.");
        public final IntColumn ordinal = integer("ordinal", REQUIRED, "The position in the attribute.");

        StackMapFrames(RowBuffer buffer) {
            super(
                    buffer,
                    "stack_map_frames",
                    Scope.CLASS_DETAIL,
                    "One row per frame of a StackMapTable attribute or of CLDC's StackMap, as stored and not expanded.");
        }
    }
}
