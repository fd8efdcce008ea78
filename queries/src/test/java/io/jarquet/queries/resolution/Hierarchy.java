package io.jarquet.queries.resolution;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Random classes and interfaces in two packages, of which some declare one method and one field. Javac would refuse most
 * such hierarchies, but separate compilation makes them. The method returns, and the field holds, its type's number.
 */
record Hierarchy(String method, List<Forged> types) {
    static final int NONE = -1;

    private static final String OBJECT = "java/lang/Object";
    private static final int TYPES = 8;
    private static final List<Integer> ACCESS = List.of(ACC_PUBLIC, ACC_PUBLIC, ACC_PROTECTED, 0, 0, ACC_PRIVATE);
    private static final List<Integer> OF_CLASS =
            List.of(0, 0, 0, ACC_BRIDGE | ACC_SYNTHETIC, ACC_STATIC, ACC_ABSTRACT);
    private static final List<Integer> OF_INTERFACE = List.of(
            ACC_PUBLIC,
            ACC_PUBLIC,
            ACC_PUBLIC | ACC_BRIDGE | ACC_SYNTHETIC,
            ACC_PUBLIC | ACC_ABSTRACT,
            ACC_PUBLIC | ACC_ABSTRACT,
            ACC_PUBLIC | ACC_STATIC,
            ACC_PRIVATE);

    /** The flags of a member that the type does not declare are {@link #NONE}. */
    record Forged(
            String name, boolean isInterface, String parent, List<String> interfaces, int methodFlags, int fieldFlags) {
        /** Returns the class beside this one whose methods make the JVM link to it. */
        String probe() {
            return name + "Probe";
        }
    }

    static Hierarchy random(int seed) {
        // The first values of neighbouring seeds are alike.
        Random random = new Random(new Random(seed * 1_000_003L).nextLong());
        List<Forged> types = new ArrayList<>();
        double declaring = 0.25 + random.nextDouble() / 2;
        double interfaceShare = 0.1 + 0.6 * random.nextDouble();
        for (int i = 0; i < TYPES; i++) {
            boolean isInterface = random.nextDouble() < interfaceShare;
            List<String> classes = new ArrayList<>(List.of(OBJECT));
            List<String> interfaces = new ArrayList<>();
            for (Forged earlier : types) {
                if (!earlier.isInterface) {
                    classes.add(earlier.name);
                } else if (random.nextInt(5) < 2) {
                    interfaces.add(earlier.name);
                }
            }
            Collections.shuffle(interfaces, random);
            String parent = isInterface ? OBJECT : classes.get(Math.max(0, classes.size() - 1 - random.nextInt(5) / 3));
            int access = pick(random, ACCESS);
            int kind = pick(random, OF_CLASS);
            int method = isInterface
                    ? pick(random, OF_INTERFACE)
                    : access | (access == ACC_PRIVATE ? kind & ~ACC_ABSTRACT : kind);
            int field = (isInterface ? ACC_PUBLIC : pick(random, ACCESS)) | ACC_STATIC | ACC_FINAL;
            types.add(new Forged(
                    "h" + seed + (random.nextBoolean() ? "/a/T" : "/b/T") + i,
                    isInterface,
                    parent,
                    interfaces,
                    random.nextDouble() < declaring ? method : NONE,
                    random.nextInt(3) == 0 ? field : NONE));
        }
        return new Hierarchy(seed % 6 == 0 ? "hashCode" : "m", types);
    }

    private static int pick(Random random, List<Integer> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Forged named(String name) {
        return types.stream().filter(type -> type.name.equals(name)).findFirst().orElse(null);
    }

    /** Returns the bytes of each type by its name. */
    Map<String, byte[]> classes() {
        Map<String, byte[]> classes = new HashMap<>();
        for (Forged type : types) {
            ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            int flags = ACC_PUBLIC | (type.isInterface ? ACC_INTERFACE | ACC_ABSTRACT : 0);
            out.visit(Opcodes.V11, flags, type.name, null, type.parent, type.interfaces.toArray(String[]::new));
            if (type.fieldFlags != NONE) {
                out.visitField(type.fieldFlags, "f", "I", null, types.indexOf(type));
            }
            if (type.methodFlags != NONE && (type.methodFlags & ACC_ABSTRACT) != 0) {
                out.visitMethod(type.methodFlags, method, "()I", null, null);
            } else if (type.methodFlags != NONE) {
                add(out, type.methodFlags, method, "()I", code -> code.visitLdcInsn(types.indexOf(type)));
            }
            if (!type.isInterface) {
                add(out, ACC_PUBLIC, "<init>", "()V", code -> {
                    code.visitVarInsn(Opcodes.ALOAD, 0);
                    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.parent, "<init>", "()V", false);
                });
            }
            classes.put(type.name, out.toByteArray());
        }
        return classes;
    }

    /** Returns the bytes of each type's probe: {@code field()}, {@code method()} as if static, and {@code call(Object)}. */
    Map<String, byte[]> probes() {
        Map<String, byte[]> probes = new HashMap<>();
        for (Forged type : types) {
            ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            out.visit(Opcodes.V11, ACC_PUBLIC, type.probe(), null, OBJECT, null);
            int flags = ACC_PUBLIC | ACC_STATIC;
            add(out, flags, "field", "()I", code -> code.visitFieldInsn(Opcodes.GETSTATIC, type.name, "f", "I"));
            add(
                    out,
                    flags,
                    "method",
                    "()I",
                    code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, method, "()I", type.isInterface));
            add(out, flags, "call", "(Ljava/lang/Object;)I", code -> {
                code.visitVarInsn(Opcodes.ALOAD, 0);
                code.visitTypeInsn(Opcodes.CHECKCAST, type.name);
                int opcode = type.isInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
                code.visitMethodInsn(opcode, type.name, method, "()I", type.isInterface);
            });
            probes.put(type.probe(), out.toByteArray());
        }
        return probes;
    }

    private static void add(ClassWriter out, int flags, String name, String descriptor, Consumer<MethodVisitor> body) {
        MethodVisitor code = out.visitMethod(flags, name, descriptor, null, null);
        body.accept(code);
        code.visitInsn(descriptor.endsWith("V") ? Opcodes.RETURN : Opcodes.IRETURN);
        code.visitMaxs(0, 0);
    }
}
