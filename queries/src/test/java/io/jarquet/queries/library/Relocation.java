package io.jarquet.queries.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Does to a library what a shading build does, with ASM's remapper. */
public final class Relocation {
    private Relocation() {}

    /** Returns a jar's classes by entry name, and none of its metadata. */
    public static Map<String, byte[]> classesOf(Path jar) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class") && !entry.getName().matches("META-INF/.*|module-info.*")) {
                    classes.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return classes;
    }

    public static Map<String, byte[]> move(Map<String, byte[]> classes, String from, String to) {
        return rename(classes, name -> name.startsWith(from) ? to + name.substring(from.length()) : name);
    }

    /** Also rewrites strings, drops debug information, and pads the pool so that each ldc becomes ldc_w. */
    static Map<String, byte[]> rename(Map<String, byte[]> classes, UnaryOperator<String> names) {
        var remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return names.apply(name);
            }

            @Override
            public Object mapValue(Object value) {
                return value instanceof String text ? "moved." + text : super.mapValue(value);
            }
        };
        Map<String, byte[]> moved = new TreeMap<>();
        for (byte[] bytes : classes.values()) {
            var reader = new ClassReader(bytes);
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            for (int i = 0; i < 256; i++) {
                writer.newUTF8("padding" + i);
            }
            reader.accept(new ClassRemapper(writer, remapper), ClassReader.SKIP_DEBUG);
            moved.put(names.apply(reader.getClassName()) + ".class", writer.toByteArray());
        }
        return moved;
    }
}
