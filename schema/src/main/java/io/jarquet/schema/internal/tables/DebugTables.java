package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;

/** Debug information (JVMS 4.7.11 to 4.7.14). */
public final class DebugTables {
    public final LineNumbers lineNumbers;
    public final LocalVariables localVariables;
    public final SourceDebugExtensions sourceDebugExtensions;

    DebugTables(RowBuffer buffer) {
        lineNumbers = new LineNumbers(buffer);
        localVariables = new LocalVariables(buffer);
        sourceDebugExtensions = new SourceDebugExtensions(buffer);
    }

    public static final class LineNumbers extends Table {
        public final IntColumn methodIndex = repeating("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn startPc = rising("start_pc", "The offset at which the line begins.");
        public final IntColumn line = rising("line", "The line in the source file.");
        public final IntColumn ordinal = integer(
                "ordinal", REQUIRED, "The position among the method's entries, counted through all of its tables.");

        LineNumbers(RowBuffer buffer) {
            super(buffer, "line_numbers", Scope.CLASS_DETAIL, "One row per entry of a LineNumberTable attribute.");
        }
    }

    public static final class LocalVariables extends Table {
        public final IntColumn methodIndex = repeating("method_index", REQUIRED, "The method, a row of `methods`.");
        public final IntColumn startPc =
                integer("start_pc", REQUIRED, "The first offset at which the variable has a value.");
        public final IntColumn length = integer("length", REQUIRED, "The bytes of bytecode over which it has one.");
        public final IntColumn slot = integer("slot", REQUIRED, "The index among the local variables of the frame.");
        public final TextColumn name = text("name", REQUIRED, "The variable's name.");
        public final TextColumn descriptor = text(
                "descriptor", OPTIONAL, "The variable's type; NULL for a LocalVariableTypeTable entry on its own.");
        public final TextColumn signature = text(
                "signature",
                OPTIONAL,
                "The generic signature of the LocalVariableTypeTable entry with the same `start_pc` and `slot`.");
        public final IntColumn ordinal = integer(
                "ordinal",
                REQUIRED,
                "The position among the method's entries, counted through all of its tables; type entries on their own come last.");
        public final IntColumn signatureOrdinal = integer(
                "signature_ordinal", OPTIONAL, "The position of that type entry among the method's type entries.");
        public final TextColumn signatureName =
                text("signature_name", OPTIONAL, "The name in that type entry, only if it differs from `name`.");
        public final IntColumn signatureLength = integer(
                "signature_length", OPTIONAL, "The length in that type entry, only if it differs from `length`.");

        LocalVariables(RowBuffer buffer) {
            super(
                    buffer,
                    "local_variables",
                    Scope.CLASS_DETAIL,
                    "One row per entry of a LocalVariableTable attribute, and per LocalVariableTypeTable entry that belongs to none of them.");
        }
    }

    public static final class SourceDebugExtensions extends Table {
        public final TextColumn text = text("text", REQUIRED, "The content, as text.");
        public final BytesColumn rawBytes =
                bytes("raw_bytes", OPTIONAL, "The stored bytes if `text` needed U+FFFD; otherwise NULL.");

        SourceDebugExtensions(RowBuffer buffer) {
            super(
                    buffer,
                    "source_debug_extensions",
                    Scope.CLASS_DETAIL,
                    "One row per SourceDebugExtension attribute, which Kotlin and JSP compilers fill with a source map.");
        }
    }
}
