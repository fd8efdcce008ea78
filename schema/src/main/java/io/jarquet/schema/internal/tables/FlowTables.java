package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;
import java.util.List;

/** What following the values through each method's code finds. */
public final class FlowTables {
    private static final String METHOD = "The method, a row of `methods`.";

    public final Operands operands;
    public final LockedSites lockedSites;
    public final IgnoredResults ignoredResults;
    public final FlowGaps gaps;

    FlowTables(RowBuffer buffer) {
        operands = new Operands(buffer);
        lockedSites = new LockedSites(buffer);
        ignoredResults = new IgnoredResults(buffer);
        gaps = new FlowGaps(buffer);
    }

    public List<Table> all() {
        return List.of(operands, lockedSites, ignoredResults, gaps);
    }

    /** The values of {@code operands.origin}. */
    public enum Origin {
        CONSTANT,
        NULL,
        THIS,
        PARAMETER,
        FIELD,
        CALL,
        NEW,
        CAUGHT,
        COMPUTED,
        MERGED
    }

    /** The values of {@code flow_gaps.reason}. */
    public enum GapReason {
        UNVERIFIABLE,
        LIMIT_EXCEEDED,
        DEAD_CODE
    }

    public static final class Operands extends Table {
        public final IntColumn methodIndex = repeating("method_index", REQUIRED, METHOD);
        public final IntColumn pc = rising("pc", "The instruction that takes the value.");
        public final IntColumn operandIndex = integer(
                "operand_index",
                REQUIRED,
                "-1 for the receiver, and for the object of `putfield` or `monitorenter`. Arguments count from 0, a long or double as one; the value that a field is given is 0.");
        public final LabelColumn origin = label(
                "origin",
                REQUIRED,
                Origin.values(),
                "Where the value comes from. Loads, stores, `dup`, `swap` and `checkcast` pass a value on.");
        public final IntColumn originPc = rising(
                "origin_pc",
                OPTIONAL,
                "The instruction that made the value, or the handler that caught it; NULL for `this`, `parameter` and `merged`.");
        public final IntColumn parameterIndex =
                integer("parameter_index", OPTIONAL, "Which of the method's own parameters the value is, from 0.");
        public final TextColumn text =
                text("text", OPTIONAL, "A string constant, or the internal name of a class literal.");
        public final LongColumn longValue =
                bigint("long_value", OPTIONAL, "An int or long constant. A boolean is 0 or 1, and a char is its code.");
        public final DoubleColumn doubleValue = real("double_value", OPTIONAL, "A float or double constant.");
        public final IntColumn constantIndex = repeating(
                "constant_index",
                OPTIONAL,
                "Only in the files, not in the view: the method or field that takes the value, a row of `constants`; NULL for `monitorenter`.");
        public final IntColumn originConstantIndex = integer(
                "origin_constant_index",
                OPTIONAL,
                "Only in the files: what the instruction at `origin_pc` names, a row of `constants`: the field that is read, the method that is called, the class of a `new`, or what `ldc` loads.");

        Operands(RowBuffer buffer) {
            super(
                    buffer,
                    "operands",
                    Scope.CLASS_DETAIL,
                    "One row per value that a call, a field write or `monitorenter` takes. See [Following values](class-files.md#following-values).");
        }
    }

    public static final class LockedSites extends Table {
        public final IntColumn methodIndex = integer("method_index", REQUIRED, METHOD);
        public final IntColumn pc = rising("pc", "The instruction.");
        public final IntColumn constantIndex = integer(
                "constant_index", OPTIONAL, "The method or field, a row of `constants`; NULL for `monitorenter`.");
        public final IntColumn monitorPc = integer(
                "monitor_pc",
                OPTIONAL,
                "The innermost `monitorenter`, whose object is in `operands`; NULL if the only monitor is that of a `synchronized` method.");

        LockedSites(RowBuffer buffer) {
            super(
                    buffer,
                    "locked_sites",
                    Scope.CLASS_DETAIL,
                    "One row per call, field access or `monitorenter` at which its own method holds a monitor on every path.");
        }
    }

    public static final class IgnoredResults extends Table {
        public final IntColumn methodIndex = integer("method_index", REQUIRED, METHOD);
        public final IntColumn pc = integer("pc", REQUIRED, "The call.");
        public final IntColumn constantIndex =
                integer("constant_index", REQUIRED, "The method that is called, a row of `constants`.");

        IgnoredResults(RowBuffer buffer) {
            super(
                    buffer,
                    "ignored_results",
                    Scope.CLASS_DETAIL,
                    "One row per call whose result is dropped on every path. A result that is stored in a variable, or merged with another value, counts as used.");
        }
    }

    public static final class FlowGaps extends Table {
        public final IntColumn methodIndex = integer("method_index", REQUIRED, METHOD);
        public final LabelColumn reason = label(
                "reason",
                REQUIRED,
                GapReason.values(),
                "Dead code costs only the rows of the instructions that cannot be reached; the others cost the method's.");
        public final IntColumn pc = integer("pc", REQUIRED, "Where the trouble was met.");
        public final TextColumn message = text("message", REQUIRED, "What was met.");

        FlowGaps(RowBuffer buffer) {
            super(
                    buffer,
                    "flow_gaps",
                    Scope.CLASS_DETAIL,
                    "One row per method that has code of which `operands`, `locked_sites` and `ignored_results` say nothing.");
        }
    }
}
