package io.jarquet.web;

import io.jarquet.extract.Scan;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A small repository: two releases of {@code org.acme:greeter}, of which the second drops a method, an application that
 * was built against the first, a jar without coordinates whose names are markup, and a file that is no archive.
 */
public record Mirror(Path repository, Path dataset) {
    public static final String MARKUP = "<img src=x onerror=alert(1)>\"'&lt;#?%";
    public static final String HOSTILE_JAR = "<img src=x>.jar";
    public static final String HOSTILE_STRING = "</script>\0" + MARKUP;

    private static final String GREETER = """
            package org.acme;
            public class Greeter {
                public String greet(String name) { return "Hello, ".concat(name); }
                %s
            }
            """;
    private static final String POLITE = "package org.acme; public class Polite extends Greeter {}";
    private static final String MAIN = """
            package org.shop;
            public class Main {
                static void run(org.acme.Greeter plain, org.acme.Polite polite) throws Exception {
                    plain.greet("Ada");
                    plain.greet("Bob");
                    polite.greet("Ada");
                    plain.shout();
                    Class.forName("org.shop.Plugin");
                    Class.forName("org.shop.Other").getDeclaredField("x");
                    Runnable later = System::runFinalization;
                    System.getProperty("user.home");
                }
            }
            """;

    public static Mirror scannedIn(Path folder) throws IOException {
        Mirror mirror = new Mirror(folder.resolve("repository"), folder.resolve("corpus"));
        Map<String, byte[]> first =
                new HashMap<>(Javac.compile(GREETER.formatted("public void shout() {}"), POLITE, MAIN));
        byte[] main = first.remove("org/shop/Main.class");
        mirror.add("org.acme:greeter:1.0", new Jar().addAll(first).builtAt(LocalDateTime.of(2001, 6, 1, 0, 0)), "");
        mirror.add(
                "org.acme:greeter:2.0",
                new Jar()
                        .addAll(Javac.compile(GREETER.formatted(""), POLITE))
                        .builtAt(LocalDateTime.of(2024, 6, 1, 0, 0)),
                "");
        mirror.add(
                "org.shop:app:1",
                new Jar().add("org/shop/Main.class", main).builtAt(LocalDateTime.of(2023, 6, 1, 0, 0)),
                "<dependency><groupId>org.acme</groupId><artifactId>greeter</artifactId><version>2.0</version></dependency>");
        new Jar()
                .add("Hostile.class", hostileClass())
                .builtAt(LocalDateTime.of(1980, 2, 1, 0, 0))
                .writeTo(mirror.repository.resolve(HOSTILE_JAR));
        Files.writeString(mirror.repository.resolve("broken.jar"), "<html>Not found</html>");
        mirror.scan();
        return mirror;
    }

    public void add(String coordinates, Jar jar, String dependencies) throws IOException {
        String[] parts = coordinates.split(":", -1);
        Path folder = Files.createDirectories(
                repository.resolve(parts[0].replace('.', '/') + "/" + parts[1] + "/" + parts[2]));
        jar.writeTo(folder.resolve(parts[1] + "-" + parts[2] + ".jar"));
        Files.writeString(folder.resolve(parts[1] + "-" + parts[2] + ".pom"), """
                <project><modelVersion>4.0.0</modelVersion><groupId>%s</groupId><artifactId>%s</artifactId>
                <version>%s</version><licenses><license><name>MIT License</name></license></licenses>
                <dependencies>%s</dependencies></project>
                """.formatted(
                        parts[0], parts[1], parts[2], dependencies));
    }

    public void scan() {
        Scan.of(List.of(repository)).into(dataset).run();
    }

    /** A class of Java 8 whose one method loads a string, calls itself, and uses reflection once. */
    private static byte[] hostileClass() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, MARKUP, null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, MARKUP, "()V", null, null);
        code.visitLdcInsn(HOSTILE_STRING);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, "java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;", false);
        code.visitInsn(Opcodes.POP);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, MARKUP, MARKUP, "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }
}
