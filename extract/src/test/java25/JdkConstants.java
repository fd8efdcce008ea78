import io.jarquet.extract.differential.Rows;
import java.lang.classfile.ClassReader;
import java.lang.classfile.constantpool.*;
import java.util.HashMap;
import java.util.Map;

/** The constant pool according to the JDK. Sizes are those of JVMS 4.4. */
final class JdkConstants {
    private static final int POOL_START = 10;

    static void read(ConstantPool pool, Rows rows) {
        var file = (ClassReader) pool;
        int at = POOL_START;
        for (PoolEntry entry : pool) {
            int size = switch (entry) {
                case Utf8Entry _ -> 3 + file.readU2(at + 1);
                case LongEntry _, DoubleEntry _ -> 9;
                case MethodHandleEntry _ -> 4;
                case ClassEntry _, StringEntry _, MethodTypeEntry _, ModuleEntry _, PackageEntry _ -> 3;
                default -> 5;
            };
            var row = rows.add("constants", entry.index(), tag(entry), size);
            resolve(entry, row);
            if (isLossy(entry, file, at)) {
                int header = entry instanceof Utf8Entry ? 3 : 1;
                row.put("raw_bytes", file.readBytes(at + header, size - header));
            }
            at += size;
        }
    }

    /** Counts from the rows of {@code instructions} that the JDK gave. */
    static void countUses(Rows rows) {
        Map<Object, Integer> uses = new HashMap<>();
        rows.of("instructions").forEach(row -> uses.merge(row.get("constant_index"), 1, Integer::sum));
        rows.of("constants").forEach(row -> row.put("use_count", uses.getOrDefault(row.get("constant_index"), 0)));
    }

    private static String tag(PoolEntry entry) {
        return entry instanceof ConstantDynamicEntry
                ? "Dynamic"
                : entry.getClass().getSimpleName().replace("EntryImpl", "").replace("Ref", "ref");
    }

    private static boolean isLossy(PoolEntry entry, ClassReader file, int at) {
        return switch (entry) {
            case Utf8Entry it -> !Rows.wellFormed(it.stringValue()).equals(it.stringValue());
            case FloatEntry it -> Float.floatToIntBits(it.floatValue()) != file.readInt(at + 1);
            case DoubleEntry it -> Double.doubleToLongBits(it.doubleValue()) != file.readLong(at + 1);
            default -> false;
        };
    }

    private static void resolve(PoolEntry entry, Map<String, Object> row) {
        switch (entry) {
            case Utf8Entry it -> row.put("text", it.stringValue());
            case IntegerEntry it -> row.put("long_value", it.intValue());
            case LongEntry it -> row.put("long_value", it.longValue());
            case FloatEntry it -> row.put("double_value", (double) it.floatValue());
            case DoubleEntry it -> row.put("double_value", it.doubleValue());
            case ClassEntry it -> refer(row, "text", it.name());
            case StringEntry it -> refer(row, "text", it.utf8());
            case ModuleEntry it -> refer(row, "text", it.name());
            case PackageEntry it -> refer(row, "text", it.name());
            case MethodTypeEntry it -> refer(row, "descriptor", it.descriptor());
            case NameAndTypeEntry it -> {
                nameAndType(row, it);
                row.putAll(Map.of("ref1", it.name().index(), "ref2", it.type().index()));
            }
            case MemberRefEntry it -> {
                member(row, it);
                row.putAll(Map.of("ref1", it.owner().index(), "ref2", it.nameAndType().index()));
            }
            case MethodHandleEntry it -> {
                member(row, it.reference());
                row.putAll(Map.of("reference_kind", it.kind(), "ref1", it.reference().index()));
            }
            case DynamicConstantPoolEntry it -> {
                nameAndType(row, it.nameAndType());
                row.putAll(Map.of("bootstrap_index", it.bootstrapMethodIndex(), "ref1", it.nameAndType().index()));
            }
        }
    }

    static void member(Map<String, Object> row, MemberRefEntry member) {
        row.put("owner", member.owner().asInternalName());
        nameAndType(row, member.nameAndType());
    }

    private static void nameAndType(Map<String, Object> row, NameAndTypeEntry entry) {
        row.put("name", entry.name().stringValue());
        row.put("descriptor", entry.type().stringValue());
    }

    private static void refer(Map<String, Object> row, String column, Utf8Entry text) {
        row.put(column, text.stringValue());
        row.put("ref1", text.index());
    }
}
