package io.jarquet.schema.internal.tables;

import static io.jarquet.schema.internal.rows.Presence.OPTIONAL;
import static io.jarquet.schema.internal.rows.Presence.REQUIRED;

import io.jarquet.schema.internal.rows.*;

/** The frame of a class file (JVMS 4.1). */
public final class ClassTables {
    public final Classes classes;
    public final Interfaces interfaces;
    public final Attributes attributes;
    public final ClassFaults faults;

    ClassTables(RowBuffer buffer) {
        classes = new Classes(buffer);
        interfaces = new Interfaces(buffer);
        attributes = new Attributes(buffer);
        faults = new ClassFaults(buffer);
    }

    /** The structures that have attributes: the values of {@code attributes.location}. */
    public enum Location {
        CLASS,
        FIELD,
        METHOD,
        CODE,
        RECORD_COMPONENT
    }

    public static final class Classes extends Table {
        public final TextColumn sha256 =
                text("sha256", REQUIRED, "The SHA-256 of the class file, which identifies it across datasets.");
        public final IntColumn sizeBytes = integer("size_bytes", REQUIRED, "The size of the class file.");
        public final TextColumn name =
                text("name", REQUIRED, "The class's own name as stored, such as `java/util/Map$Entry`.");
        public final TextColumn packageName =
                text("package", REQUIRED, "The name up to its last `/`; `''` for the default package.");
        public final TextColumn superName =
                text("super_name", OPTIONAL, "The superclass; NULL for `java/lang/Object` and `module-info`.");
        public final IntColumn majorVersion =
                integer("major_version", REQUIRED, "The major version, such as 52 for Java 8.");
        public final IntColumn minorVersion =
                integer("minor_version", REQUIRED, "The minor version; 65535 marks the use of preview features.");
        public final IntColumn accessFlags = integer("access_flags", REQUIRED, "The access flags as stored.");
        public final IntColumn constantPoolCount =
                integer("constant_pool_count", REQUIRED, "As stored: one more than the slots in the pool.");
        public final TextColumn sourceFile =
                text("source_file", OPTIONAL, "The file name in the SourceFile attribute.");
        public final TextColumn signature =
                text("signature", OPTIONAL, "The generic signature in the Signature attribute.");
        public final TextColumn nestHost = text("nest_host", OPTIONAL, "The class in the NestHost attribute.");

        Classes(RowBuffer buffer) {
            super(
                    buffer,
                    "classes",
                    Scope.CLASS,
                    "One row per distinct class file, however often it occurs. `entries` says where it does.");
        }
    }

    public static final class Interfaces extends Table {
        public final TextColumn name = text("name", REQUIRED, "The interface.");
        public final IntColumn ordinal = integer("ordinal", REQUIRED, "The position among the class's interfaces.");

        Interfaces(RowBuffer buffer) {
            super(
                    buffer,
                    "interfaces",
                    Scope.CLASS,
                    "One row per interface that a class implements or an interface extends directly.");
        }
    }

    public static final class Attributes extends Table {
        public final LabelColumn location = label(
                "location",
                REQUIRED,
                Location.values(),
                "What holds the attribute: the `class`, a `field`, a `method`, a method's `code` or a `record_component`.");
        public final IntColumn memberIndex =
                repeating("member_index", OPTIONAL, "The field, method or record component; NULL for the class.");
        public final TextColumn name = text("name", REQUIRED, "The attribute's name.");
        public final IntColumn length = integer(
                "length", REQUIRED, "The stored `attribute_length`, which leaves out the six bytes of the header.");
        public final BytesColumn rawBytes = bytes(
                "raw_bytes",
                OPTIONAL,
                "The body of an attribute that is unknown, misplaced or malformed; NULL for one that was decoded.");
        public final IntColumn ordinal =
                integer("ordinal", REQUIRED, "The position among the attributes of the same holder.");
        public final IntColumn parameterCount = integer(
                "parameter_count",
                OPTIONAL,
                "The number of parameters that an attribute of parameter annotations lists.");

        Attributes(RowBuffer buffer) {
            super(
                    buffer,
                    "attributes",
                    Scope.CLASS_DETAIL,
                    "One row per attribute, wherever it is and whether or not it is known.");
        }
    }

    public static final class ClassFaults extends Table {
        public final IntColumn ordinal = integer("ordinal", REQUIRED, "The position among the class's faults.");
        public final LabelColumn kind = label("kind", REQUIRED, ErrorKind.values(), "The kind of fault.");
        public final TextColumn message = text("message", REQUIRED, "The attribute, the byte offset and the cause.");

        ClassFaults(RowBuffer buffer) {
            super(
                    buffer,
                    "class_faults",
                    Scope.CLASS,
                    "One row per attribute of a distinct class that could not be decoded. `errors` repeats it wherever the class occurs.");
        }
    }
}
