package io.jarquet.benchmarks.internal.corpus;

import io.jarquet.benchmarks.internal.peers.Jars;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A Maven repository of jars that each hold a manifest and one small class of their own. */
public final class TinyJars {
    private static final int VERSIONS = 4;
    private static final int JARS_PER_GROUP = 400;

    private TinyJars() {}

    public static Jars write(Path folder, int count) throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        for (int i = 0; i < count; i++) {
            String group = "org/tiny/group" + i / JARS_PER_GROUP;
            String artifact = "library" + i / VERSIONS;
            String version = "1." + i % VERSIONS;
            Path place = Files.createDirectories(
                    folder.resolve(group).resolve(artifact).resolve(version));
            Path file = place.resolve(artifact + "-" + version + ".jar");
            try (var jar = new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), manifest)) {
                String name = group + "/Class" + i;
                jar.putNextEntry(new JarEntry(name + ".class"));
                jar.write(classNamed(name));
            }
        }
        return Jars.under(folder);
    }

    private static byte[] classNamed(String name) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        return writer.toByteArray();
    }
}
