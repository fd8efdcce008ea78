package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;
import java.util.List;

/** The constant pool (JVMS 4.4) and the bootstrap methods that it refers to (JVMS 4.7.23). */
public final class ConstantTables {
    /** The kinds of entry, in the order of their tag bytes. */
    public static final List<String> TAGS = List.of(
            "Utf8",
            "Integer",
            "Float",
            "Long",
            "Double",
            "Class",
            "String",
            "Fieldref",
            "Methodref",
            "InterfaceMethodref",
            "NameAndType",
            "MethodHandle",
            "MethodType",
            "Dynamic",
            "InvokeDynamic",
            "Module",
            "Package");

    public final Constants constants;
    public final BootstrapMethods bootstrapMethods;
    public final BootstrapArguments bootstrapArguments;

    ConstantTables(RowBuffer buffer) {
        constants = new Constants(buffer);
        bootstrapMethods = new BootstrapMethods(buffer);
        bootstrapArguments = new BootstrapArguments(buffer);
    }

    public static final class Constants extends Table {
        public final IntColumn constantIndex = rising("constant_index", "The index in the pool, from 1.");
        public final LabelColumn tag = label(
                "tag",
                REQUIRED,
                TAGS,
                "The specification's name for the kind of entry, such as `Utf8` or `InterfaceMethodref`.");
        public final IntColumn sizeBytes = integer("size_bytes", REQUIRED, "The size of the entry, with its tag.");
        public final TextColumn text =
                text("text", OPTIONAL, "The text of a Utf8 or String, or the name of a Class, Module or Package.");
        public final LongColumn longValue = bigint("long_value", OPTIONAL, "The value of an Integer or Long.");
        public final DoubleColumn doubleValue = real("double_value", OPTIONAL, "The value of a Float or Double.");
        public final TextColumn owner = text(
                "owner",
                OPTIONAL,
                "The class of a Fieldref, Methodref or InterfaceMethodref, or of a MethodHandle's target.");
        public final TextColumn name = text(
                "name",
                OPTIONAL,
                "The name in a member reference, a MethodHandle's target, a NameAndType, a Dynamic or an InvokeDynamic.");
        public final TextColumn descriptor =
                text("descriptor", OPTIONAL, "The descriptor that goes with `name`, or that of a MethodType.");
        public final IntColumn referenceKind = integer(
                "reference_kind",
                OPTIONAL,
                "A MethodHandle's kind as stored, from 1 (`getField`) to 9 (`invokeInterface`).");
        public final IntColumn bootstrapIndex = integer(
                "bootstrap_index",
                OPTIONAL,
                "The bootstrap method of a Dynamic or InvokeDynamic, a row of `bootstrap_methods`.");
        public final IntColumn ref1 = rising("ref1", OPTIONAL, "The first pool index that the entry holds.");
        public final IntColumn ref2 = rising("ref2", OPTIONAL, "The second pool index that the entry holds.");
        public final BytesColumn rawBytes = bytes(
                "raw_bytes",
                OPTIONAL,
                "The stored bytes of a Utf8 whose `text` needed U+FFFD, or of a NaN that is not Java's own; otherwise NULL.");
        public final IntColumn useCount = integer(
                "use_count",
                OPTIONAL,
                "How many of the class's instructions name the entry directly; NULL only in rows of format 1.");

        Constants(RowBuffer buffer) {
            super(
                    buffer,
                    "constants",
                    Scope.CLASS_DETAIL,
                    "One row per constant pool entry, with its references resolved. A Long or Double is one row.");
        }
    }

    public static final class BootstrapMethods extends Table {
        public final IntColumn bootstrapIndex = integer(
                "bootstrap_index",
                REQUIRED,
                "The position in the attribute, which `constants.bootstrap_index` refers to.");
        public final IntColumn constantIndex =
                integer("constant_index", REQUIRED, "The MethodHandle, a row of `constants`.");
        public final IntColumn referenceKind =
                integer("reference_kind", REQUIRED, "The handle's kind as stored; 6 is `invokeStatic`.");
        public final TextColumn owner = text(
                "owner", REQUIRED, "The class of the bootstrap method, such as `java/lang/invoke/LambdaMetafactory`.");
        public final TextColumn name = text("name", REQUIRED, "The name of the bootstrap method.");
        public final TextColumn descriptor = text("descriptor", REQUIRED, "The descriptor of the bootstrap method.");
        public final IntColumn argumentCount = integer("argument_count", REQUIRED, "The number of static arguments.");

        BootstrapMethods(RowBuffer buffer) {
            super(
                    buffer,
                    "bootstrap_methods",
                    Scope.CLASS_DETAIL,
                    "One row per entry of the BootstrapMethods attribute.");
        }
    }

    public static final class BootstrapArguments extends Table {
        public final IntColumn bootstrapIndex =
                integer("bootstrap_index", REQUIRED, "The bootstrap method, a row of `bootstrap_methods`.");
        public final IntColumn argumentIndex = integer("argument_index", REQUIRED, "The position among its arguments.");
        public final IntColumn constantIndex =
                integer("constant_index", REQUIRED, "The argument, a row of `constants`.");

        BootstrapArguments(RowBuffer buffer) {
            super(
                    buffer,
                    "bootstrap_arguments",
                    Scope.CLASS_DETAIL,
                    "One row per static argument of a bootstrap method.");
        }
    }
}
