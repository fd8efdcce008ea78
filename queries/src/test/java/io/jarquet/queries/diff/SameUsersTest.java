package io.jarquet.queries.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.V17;

import io.jarquet.fixtures.Jar;
import io.jarquet.queries.DiffOptions;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** Seeded hierarchies span a library and its users. The second release has lost its whole API, which so is in the diff. */
class SameUsersTest extends ReportTestBase {
    private static final int SEEDS = 40;
    private static final int TYPES_IN_LIBRARY = 7;
    private static final int TYPES = 14;
    private static final List<String> METHODS = List.of("m0", "m1", "m2");
    private static final List<Integer> FLAGS = List.of(
            ACC_PUBLIC,
            ACC_PUBLIC,
            ACC_PUBLIC | ACC_ABSTRACT,
            ACC_PUBLIC | ACC_BRIDGE | ACC_SYNTHETIC,
            ACC_PUBLIC | ACC_STATIC,
            ACC_PROTECTED,
            ACC_PRIVATE,
            0);

    private final Jar before = new Jar();
    private final Jar after = new Jar();
    private final List<Jar> users = List.of(new Jar(), new Jar());

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            generate(seed);
        }
        before.writeTo(jarOf(repository, "g:lib:1"));
        after.writeTo(jarOf(repository, "g:lib:2"));
        users.get(0).writeTo(jarOf(repository, "g:middle:1"));
        users.get(1).writeTo(jarOf(repository, "g:user:1"));
    }

    private void generate(int seed) {
        Random random = new Random(seed * 7919L);
        List<String> classes = new ArrayList<>(List.of("java/lang/Object"));
        List<String> interfaces = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (int i = 0; i < TYPES; i++) {
            boolean isOfLibrary = i < TYPES_IN_LIBRARY;
            boolean isInterface = random.nextInt(3) == 0;
            String name = (isOfLibrary ? "lib" : "user") + seed + "/T" + i;
            String parent = classes.get(isInterface ? 0 : random.nextInt(classes.size()));
            String[] implemented =
                    interfaces.stream().filter(any -> random.nextInt(3) == 0).toArray(String[]::new);
            int flags = ACC_PUBLIC | (isInterface ? ACC_INTERFACE | ACC_ABSTRACT : 0);
            (isInterface ? interfaces : classes).add(name);
            all.add(name);

            ClassWriter type = new ClassWriter(0);
            ClassWriter later = new ClassWriter(0);
            type.visit(V17, flags, name, null, parent, implemented);
            later.visit(V17, flags, name, null, parent, implemented);
            declare(type, later, isInterface, random);
            if (isOfLibrary) {
                before.add(name + ".class", type.toByteArray());
                after.add(name + ".class", later.toByteArray());
            } else {
                refer(type, all, random);
                users.get(random.nextInt(2)).add(name + ".class", type.toByteArray());
            }
        }
    }

    /** What is no API stays, since {@code uses} lets the latest release say what a reference meets on its way. */
    private static void declare(ClassWriter type, ClassWriter later, boolean isInterface, Random random) {
        for (String method : METHODS) {
            int flags = FLAGS.get(random.nextInt(FLAGS.size()));
            if (random.nextInt(3) == 0 && (!isInterface || (flags & (ACC_PUBLIC | ACC_PRIVATE)) != 0)) {
                type.visitMethod(flags, method, "()V", null, null).visitEnd();
                if ((flags & (ACC_PUBLIC | ACC_PROTECTED)) == 0) {
                    later.visitMethod(flags, method, "()V", null, null).visitEnd();
                }
            }
        }
        if (random.nextInt(4) == 0) {
            type.visitField(ACC_PUBLIC, "f", "I", null, null).visitEnd();
        }
    }

    private static void refer(ClassWriter type, List<String> owners, Random random) {
        MethodVisitor code = type.visitMethod(ACC_PRIVATE, "use", "()V", null, null);
        for (int i = 0; i < 8; i++) {
            String method = METHODS.get(random.nextInt(METHODS.size()));
            code.visitMethodInsn(INVOKEVIRTUAL, owners.get(random.nextInt(owners.size())), method, "()V", false);
        }
        code.visitFieldInsn(GETFIELD, owners.get(random.nextInt(owners.size())), "f", "I");
        code.visitMaxs(1, 1);
    }

    @Test
    void usesApiUsageAndDiffFindTheSameUsers() {
        String[] columns = {"api_class", "member", "how", "class_name"};
        ReportOptions detail = ReportOptions.defaults().detail();
        List<String> byDiff = lines(corpus.diff("g:lib:1", "g:lib:2", DiffOptions.of(detail)), columns);
        List<String> byReport = new ArrayList<>(report("api-usage", detail.param("library", "g:lib:1"), columns));
        byReport.removeIf(line -> line.contains(" mention "));
        List<String> byUses = query("""
                WITH members AS (
                    FROM archive_api((SELECT archive_id FROM archives WHERE artifact_id = 'lib' AND version = '1'))
                    WHERE name IS NOT NULL)
                SELECT DISTINCT api_class, java_member(h.name, descriptor), if(kind = 'override', kind, 'reference'), c.name
                FROM uses_of_members('members') h JOIN classes c USING (class_id)
                WHERE c.name LIKE 'user%'""");

        assertThat(byDiff).hasSizeGreaterThan(500).anyMatch(line -> line.contains(" override "));
        assertThat(byDiff).containsExactlyInAnyOrderElementsOf(byReport).containsExactlyInAnyOrderElementsOf(byUses);
    }
}
