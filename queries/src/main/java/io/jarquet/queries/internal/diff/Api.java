package io.jarquet.queries.internal.diff;

import io.jarquet.catalog.internal.engine.Session;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of one archive with their supertypes, which are sought in the archive, then the JDK, then the corpus. */
final class Api {
    private final Map<String, Type> own;
    private final Map<String, Type> known;
    private final Set<String> missing = new TreeSet<>();
    private final Map<String, List<String>> directSubtypes = new HashMap<>();

    Api(Session session, long archiveId) {
        own = Types.ofArchive(session, archiveId);
        known = new HashMap<>(own);
        for (Collection<Type> level = own.values(); !level.isEmpty(); ) {
            level = loadParents(session, level);
        }
        for (Type type : own.values()) {
            parents(type)
                    .forEach(parent -> directSubtypes
                            .computeIfAbsent(parent, name -> new ArrayList<>())
                            .add(type.name()));
        }
    }

    private Collection<Type> loadParents(Session session, Collection<Type> types) {
        Set<String> sought = new TreeSet<>(types.stream()
                .flatMap(Api::parents)
                .filter(name -> !known.containsKey(name) && !missing.contains(name))
                .toList());
        Map<String, Type> found = sought.isEmpty() ? Map.of() : Types.named(session, sought);
        sought.removeAll(found.keySet());
        missing.addAll(sought);
        known.putAll(found);
        return found.values();
    }

    Map<String, Type> types() {
        return own;
    }

    /** Returns the supertypes that are nowhere to be found, and whose members are therefore unknown. */
    Set<String> missing() {
        return missing;
    }

    /** Returns the class and the archive's classes below it. */
    Set<String> subtypes(String name) {
        Set<String> found = new LinkedHashSet<>();
        for (Deque<String> next = new ArrayDeque<>(List.of(name)); !next.isEmpty(); ) {
            String type = next.remove();
            if (found.add(type)) {
                next.addAll(directSubtypes.getOrDefault(type, List.of()));
            }
        }
        return found;
    }

    /** Returns the supertypes that outside code can name. */
    Set<String> visibleSupertypes(Type type) {
        Set<String> names = new TreeSet<>(lineage(type));
        names.removeIf(name -> name.equals(type.name())
                || (known.containsKey(name) && !known.get(name).isApi()));
        return names;
    }

    /** Returns the members that the class declares, and those that outside code can reach only by inheritance. */
    Collection<Type.Member> offered(Type type) {
        Map<String, Type.Member> members = new LinkedHashMap<>();
        Set<String> seen = new TreeSet<>();
        for (Deque<Type> next = new ArrayDeque<>(List.of(type)); !next.isEmpty(); ) {
            Type holder = next.remove();
            for (Type.Member member : holder.members().values()) {
                if (member.isApi() && member.equals(resolve(type, member.key()))) {
                    members.putIfAbsent(member.sourceKey(), member);
                }
            }
            parents(holder)
                    .filter(seen::add)
                    .map(own::get)
                    .filter(parent -> parent != null && !parent.isApi())
                    .forEach(next::add);
        }
        return members.values();
    }

    /** Returns the member that a reference through {@code type} reaches. A bridge stands for what it inherits. */
    Type.@Nullable Member resolve(Type type, String key) {
        Type.Member bridge = null;
        for (Type holder : holders(type)) {
            Type.Member member = holder.members().get(key);
            if (member != null && reaches(type, holder, member)) {
                if (!member.isSynthetic()) {
                    return member;
                }
                bridge = bridge == null ? member : bridge;
            }
        }
        return bridge;
    }

    /** Returns the member that the same source text would reach, whatever its type or result. */
    Type.@Nullable Member resolveInSource(Type type, String sourceKey) {
        return holders(type).stream()
                .flatMap(holder -> holder.members().values().stream().filter(member -> reaches(type, holder, member)))
                .filter(member -> !member.isSynthetic() && member.sourceKey().equals(sourceKey))
                .findFirst()
                .orElse(null);
    }

    /** Constructors, private members and an interface's static methods are not inherited (JLS 8.2, 8.4.8). */
    private static boolean reaches(Type type, Type holder, Type.Member member) {
        return holder.name().equals(type.name())
                || !(member.isConstructor()
                        || Modifier.isPrivate(member.flags())
                        || (Modifier.isInterface(holder.flags())
                                && member.isMethod()
                                && Modifier.isStatic(member.flags()))
                        // Of the methods of Object, an interface has only the public ones (JVMS 5.4.3.4).
                        || (Modifier.isInterface(type.flags()) && !Modifier.isPublic(member.flags())));
    }

    private List<Type> holders(Type type) {
        return lineage(type).stream().map(known::get).filter(Objects::nonNull).toList();
    }

    /** Returns the class, its superclasses and then its interfaces, each once even in a cycle. */
    private Set<String> lineage(Type type) {
        Set<String> names = new LinkedHashSet<>();
        for (Deque<String> next = new ArrayDeque<>(List.of(type.name())); !next.isEmpty(); ) {
            String name = next.remove();
            Type found = known.get(name);
            if (names.add(name) && found != null) {
                next.addAll(found.interfaces());
                if (!found.superName().isEmpty()) {
                    next.addFirst(found.superName());
                }
            }
        }
        return names;
    }

    private static Stream<String> parents(Type type) {
        return Stream.concat(Stream.of(type.superName()), type.interfaces().stream())
                .filter(name -> !name.isEmpty());
    }
}
