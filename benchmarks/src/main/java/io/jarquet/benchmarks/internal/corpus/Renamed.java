package io.jarquet.benchmarks.internal.corpus;

import io.jarquet.benchmarks.internal.peers.Jars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * The same jars as a new set of libraries. Each class that they define moves under a prefix, and so does each group.
 * References among them follow, and those to the JDK stay.
 */
public final class Renamed extends JarRewriter {
    private static final Pattern VERSIONED = Pattern.compile("^META-INF/versions/\\d+/");
    private static final Pattern KEEPS_ITS_NAME = Pattern.compile("(java|jdk|sun)/.*|module-info");

    private final String prefix;
    private final Remapper remapper;

    private Renamed(Set<String> defined, String prefix) {
        this.prefix = prefix;
        remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return defined.contains(name) ? prefix + name : name;
            }
        };
    }

    /** Writes those of the first {@code times} sets that are not at {@code root} yet, and returns the folders of all. */
    public static List<Path> writeSets(Jars jars, Path root, int times) throws IOException {
        List<Path> sets = new ArrayList<>();
        for (int number = 1; number <= times; number++) {
            Path set = folder(root, number);
            if (!Files.isDirectory(set)
                    || Jars.under(set).files().size() < jars.files().size()) {
                System.err.println("Writing set " + number);
                write(jars, root, number, Runtime.getRuntime().availableProcessors());
            }
            sets.add(set);
        }
        return sets;
    }

    /** Writes set {@code number} into the Maven repository at {@code root}. */
    public static void write(Jars jars, Path root, int number, int threads) {
        var rewriter = new Renamed(definedNames(jars), prefix(number));
        Path folder = folder(root, number);
        jars.inParallel(
                threads,
                jar -> rewriter.rewrite(jar, folder.resolve(jars.folder().relativize(jar))));
    }

    /** Returns the folder that a set fills. */
    public static Path folder(Path root, int number) {
        return root.resolve(prefix(number));
    }

    private static String prefix(int number) {
        return "org/set" + number + "/";
    }

    private static Set<String> definedNames(Jars jars) {
        Set<String> names = new HashSet<>();
        for (Path jar : jars.files()) {
            try (var zip = new ZipFile(jar.toFile())) {
                zip.stream()
                        .filter(entry -> entry.getName().endsWith(".class"))
                        .forEach(entry -> names.add(className(entry.getName())));
            } catch (IOException e) {
                throw new UncheckedIOException(jar + ": cannot be read (" + e.getMessage() + ")", e);
            }
        }
        names.removeIf(KEEPS_ITS_NAME.asMatchPredicate());
        return names;
    }

    private static String className(String entryName) {
        String name = VERSIONED.matcher(entryName).replaceFirst("");
        return name.substring(0, name.length() - ".class".length());
    }

    @Override
    String rewritePom(String text) {
        return text.replaceAll("<groupId>(?=\\w)", "<groupId>" + prefix.replace('/', '.'));
    }

    @Override
    void rewriteClass(Entry entry) throws IOException {
        var writer = new ClassWriter(0);
        byte[] renamed;
        try {
            new ClassReader(entry.read()).accept(new ClassRemapper(writer, remapper), 0);
            renamed = writer.toByteArray();
        } catch (RuntimeException refused) {
            entry.keep();
            return;
        }
        String path = entry.entry().getName();
        String name = className(path);
        entry.replace(path.replace(name + ".class", remapper.map(name) + ".class"), renamed);
    }
}
