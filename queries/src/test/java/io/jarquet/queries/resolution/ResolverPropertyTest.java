package io.jarquet.queries.resolution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.fixtures.Jar;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.resolution.Hierarchy.Forged;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the resolver against the running JVM, which links random hierarchies. {@code -Djarquet.hierarchies=N} tries more. */
class ResolverPropertyTest extends ReportTestBase {
    private static final String NOTHING = "null";

    /** Where a member is not accessible or not static, HotSpot's message names the one that it resolved. */
    private static final Pattern RESOLVED = Pattern.compile("(?:method '?int|field) ([\\w.]+)\\.(?:m|hashCode|f)\\b");

    private final List<Hierarchy> hierarchies = IntStream.range(0, Integer.getInteger("jarquet.hierarchies", 200))
            .mapToObj(Hierarchy::random)
            .toList();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final ClassLoader jvm = new ClassLoader(null) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name.replace('.', '/'));
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    };

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<Boolean, Jar> jars = Map.of(true, new Jar(), false, new Jar());
        for (Hierarchy hierarchy : hierarchies) {
            hierarchy
                    .classes()
                    .forEach((name, bytes) -> jars.get(name.contains("/a/")).add(name + ".class", bytes));
            classes.putAll(hierarchy.classes());
            classes.putAll(hierarchy.probes());
        }
        jars.get(true).writeTo(jarOf(repository, "g:a:1"));
        jars.get(false).writeTo(jarOf(repository, "g:b:1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"preferring([])", "preferring(getvariable('all'))"})
    void aReferenceResolvesToWhatTheJvmLinks(String scope) throws ReflectiveOperationException {
        Map<String, Set<String>> ours = resolved(scope);
        int inherited = 0;
        for (Hierarchy hierarchy : hierarchies) {
            for (Forged type : hierarchy.types()) {
                assertThat(ours.get(type.name() + " f"))
                        .as("f of %s in %s", type.name(), hierarchy)
                        .containsExactly(linked(hierarchy, type, "field"));
                Set<String> found = ours.get(type.name() + " " + hierarchy.method());
                String linked = linked(hierarchy, type, "method");
                if (isFreeChoice(hierarchy.named(linked))) {
                    assertThat(found.stream().map(hierarchy::named))
                            .as("%s in %s", type.name(), hierarchy)
                            .isNotEmpty()
                            .allMatch(named -> named.isInterface()
                                    && (found.size() > 1 || (named.methodFlags() & ACC_ABSTRACT) != 0));
                } else {
                    assertThat(found).as("%s in %s", type.name(), hierarchy).containsExactly(linked);
                    inherited += linked.equals(type.name()) || linked.equals(NOTHING) ? 0 : 1;
                }
            }
        }
        assertThat(inherited).isGreaterThan(hierarchies.size());
    }

    /**
     * Without one default method to prefer, the JVM may take any interface's. HotSpot takes an abstract one, or one of its
     * own that it adds to the class and that throws.
     */
    private static boolean isFreeChoice(Forged linked) {
        return linked != null
                && (linked.methodFlags() == Hierarchy.NONE
                        || (linked.isInterface() && (linked.methodFlags() & ACC_ABSTRACT) != 0));
    }

    @Test
    void aMethodOverridesWhatTheJvmSelectsItFor() throws ReflectiveOperationException {
        Set<String> ours = new HashSet<>(query("SELECT class_name, super_name FROM overrides"));
        List<Boolean> verdicts = new ArrayList<>();
        for (Hierarchy hierarchy : hierarchies) {
            for (Forged lower : hierarchy.types()) {
                for (Forged upper : hierarchy.types()) {
                    if (canBeAsked(lower, upper)) {
                        Object receiver = load(lower.name()).getConstructor().newInstance();
                        boolean isSelected =
                                call(upper, receiver) == hierarchy.types().indexOf(lower);
                        assertThat(ours.contains(lower.name() + " " + upper.name()))
                                .as("%s over %s in %s", lower.name(), upper.name(), hierarchy)
                                .isEqualTo(isSelected);
                        verdicts.add(isSelected);
                    }
                }
            }
        }
        assertThat(verdicts).contains(true, false).hasSizeGreaterThan(hierarchies.size());
    }

    /** A call shows what was selected only if that has code, and is public where an interface's method is called. */
    private boolean canBeAsked(Forged lower, Forged upper) throws ClassNotFoundException {
        return !lower.equals(upper)
                && !lower.isInterface()
                && lower.methodFlags() != Hierarchy.NONE
                && upper.methodFlags() != Hierarchy.NONE
                && (lower.methodFlags() & ACC_ABSTRACT) == 0
                && (!upper.isInterface() || (lower.methodFlags() & (ACC_PUBLIC | ACC_PRIVATE | ACC_STATIC)) != 0)
                && load(upper.name()).isAssignableFrom(load(lower.name()));
    }

    private int call(Forged upper, Object receiver) throws ReflectiveOperationException {
        try {
            return (int) load(upper.probe()).getMethod("call", Object.class).invoke(null, receiver);
        } catch (InvocationTargetException e) {
            assertThat(e.getCause()).isInstanceOf(IncompatibleClassChangeError.class);
            return Hierarchy.NONE;
        }
    }

    private String linked(Hierarchy hierarchy, Forged type, String probe) throws ReflectiveOperationException {
        try {
            return hierarchy
                    .types()
                    .get((int) load(type.probe()).getMethod(probe).invoke(null))
                    .name();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof NoSuchMethodError || e.getCause() instanceof NoSuchFieldError) {
                return NOTHING;
            }
            Matcher named = RESOLVED.matcher(e.getCause().toString());
            assertThat(named.find()).as("%s", e.getCause()).isTrue();
            return named.group(1).replace('.', '/');
        }
    }

    private Class<?> load(String name) throws ClassNotFoundException {
        return jvm.loadClass(name.replace('/', '.'));
    }

    private Map<String, Set<String>> resolved(String scope) {
        String references = hierarchies.stream()
                .flatMap(hierarchy -> hierarchy.types().stream().map(type -> type.name() + " " + hierarchy.method()))
                .collect(joining(","));
        Map<String, Set<String>> found = new HashMap<>();
        try (Database database = Database.open(dataset, null, null);
                Session session = database.session(null)) {
            session.run("""
                    SET VARIABLE "all" = (SELECT list(archive_id) FROM archives);
                    CREATE TEMP TABLE asked AS
                    SELECT (SELECT min(archive_id) FROM archives) AS archive_id, split_part(text, ' ', 1) AS sought,
                        unnest([split_part(text, ' ', 2), 'f']) AS name, unnest(['()I', 'I']) AS descriptor
                    FROM unnest(split('%s', ',')) t(text);
                    CREATE TEMP TABLE graph AS WITH owners AS (SELECT sought AS name FROM asked) FROM graph_above('owners', %s);
                    CREATE TEMP TABLE starts AS SELECT *, found_id AS start_id FROM look_up('asked', 'graph');
                    CREATE TEMP TABLE declared AS FROM declarations_in('graph', 'asked');
                    """.formatted(references, scope));
            try (Cursor rows = session.open("""
                    SELECT sought, name, class_name
                    FROM starts
                    LEFT JOIN (FROM search_members('starts', 'graph', 'declared') WHERE is_resolution) USING (start_id, name, descriptor)
                    """)) {
                for (List<Object> row : rows.toList()) {
                    found.computeIfAbsent(row.get(0) + " " + row.get(1), key -> new HashSet<>())
                            .add(String.valueOf(row.get(2)));
                }
            }
        }
        return found;
    }
}
