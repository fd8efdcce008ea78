package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.signature.JavaType;
import io.jarquet.catalog.internal.signature.JavaType.Array;
import io.jarquet.catalog.internal.signature.JavaType.Named;
import io.jarquet.catalog.internal.signature.JavaType.Variable;
import io.jarquet.catalog.internal.signature.JavaType.Wildcard;
import io.jarquet.catalog.internal.signature.Signature;
import io.jarquet.catalog.internal.signature.Signature.TypeParameter;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class as javac shows it to a client: with the members of the release's supertypes, and the type arguments that it
 * gives those. Type variables are named by their position, so renaming one changes nothing.
 */
final class Scope {
    /** It marks the name that a type variable gets from its position. No name in a signature can hold it. */
    static final String POSITION = ";";

    /** These bound the work for each class and member. What lies beyond is not found, so a change breaks. */
    private static final int MOST_SUPERTYPES = 64;

    private static final int MOST_OVERLOADS = 64;
    private static final int LARGEST_ARGUMENT = 256;

    private final Release release;
    private final Place place;
    private final Signature declaredHeader;
    private final List<TypeParameter> variables = new ArrayList<>();

    /** What the type variables of each class stand for here; nothing if the class is inherited raw. */
    private final Map<Place, @Nullable Map<String, JavaType>> lineage = new LinkedHashMap<>();

    private final Map<String, JavaType> own = new HashMap<>();

    /**
     * A member as its source declares it, and as it is seen from this class.
     *
     * @param variables the type variables of the class and its outer classes
     */
    record Written(Place holder, Member member, Signature declared, Signature seen, List<TypeParameter> variables) {}

    /** @param isRaw whether clients know the class without its type parameters */
    Scope(Release release, Place place, boolean isRaw) {
        this.release = release;
        this.place = place;
        declaredHeader = header(place, release.ownType(place));
        List<Type> nest = release.withOuter(release.ownType(place));
        for (int depth = nest.size() - 1; depth >= 0; depth--) {
            List<TypeParameter> declared = header(place, nest.get(depth)).typeParameters();
            variables.addAll(rename(declared, depth + POSITION, own));
        }
        lineage.put(place, isRaw ? null : own);
        List<Place> reached = new ArrayList<>(List.of(place));
        for (int i = 0; i < reached.size(); i++) {
            Place child = reached.get(i);
            for (Place parent : child.parents) {
                if (release.typeAt(parent) != null
                        && !lineage.containsKey(parent)
                        && reached.size() < MOST_SUPERTYPES) {
                    lineage.put(parent, arguments(child, parent));
                    reached.add(parent);
                }
            }
        }
    }

    Scope(Release release, Place place) {
        this(release, place, false);
    }

    private static Signature header(Place place, Type type) {
        return Signature.parse(type.signature).orElseGet(() -> {
            List<JavaType> parents = place.parents.stream()
                    .<JavaType>map(parent -> Named.raw(parent.name))
                    .toList();
            return new Signature(List.of(), List.of(), parents, List.of());
        });
    }

    /** Names type parameters by their position, and adds those names to {@code names}. */
    private static List<TypeParameter> rename(
            List<TypeParameter> declared, String prefix, Map<String, JavaType> names) {
        for (int i = 0; i < declared.size(); i++) {
            names.put(declared.get(i).name(), new Variable(prefix + i));
        }
        List<TypeParameter> renamed = new ArrayList<>();
        for (TypeParameter parameter : declared) {
            List<JavaType> bounds = new ArrayList<>(JavaType.with(parameter.bounds(), names));
            renamed.add(new TypeParameter(prefix + renamed.size(), bounds));
        }
        return renamed;
    }

    private @Nullable Map<String, JavaType> arguments(Place child, Place parent) {
        Map<String, JavaType> known = lineage.get(child);
        List<TypeParameter> parameters = header(parent, release.ownType(parent)).typeParameters();
        if (parameters.isEmpty()) {
            return Map.of();
        }
        for (JavaType supertype : header(child, release.ownType(child)).types()) {
            if (known != null
                    && supertype instanceof Named named
                    && named.name().equals(parent.name)
                    && named.arguments().size() == parameters.size()) {
                Map<String, JavaType> given = new HashMap<>();
                for (int i = 0; i < parameters.size(); i++) {
                    given.put(parameters.get(i).name(), named.arguments().get(i).with(known));
                }
                // Each step may double an argument.
                return given.values().stream().allMatch(type -> size(type) <= LARGEST_ARGUMENT) ? given : null;
            }
        }
        return null;
    }

    private static int size(@Nullable JavaType type) {
        if (type instanceof Named named) {
            return 1
                    + size(named.outer())
                    + named.arguments().stream().mapToInt(Scope::size).sum();
        }
        return type instanceof Array array
                ? size(array.element())
                : type instanceof Wildcard wildcard ? size(wildcard.bound()) : 1;
    }

    Signature declaredHeader() {
        return declaredHeader;
    }

    /** Returns the class's own type parameters and its direct supertypes. */
    Signature header() {
        int count = declaredHeader.typeParameters().size();
        return new Signature(
                variables.subList(variables.size() - count, variables.size()),
                List.of(),
                JavaType.with(declaredHeader.types(), own),
                List.of());
    }

    /** Returns null if only the JVM's view of the member is known. */
    @Nullable
    Written see(Place holder, Member member) {
        Signature erased = Signature.parse(member.descriptor()).orElse(null);
        if (erased == null || !lineage.containsKey(holder)) {
            return null;
        }
        Signature generic = Signature.parse(member.signature()).orElse(erased);
        // The signature of an inner class's constructor leaves out the outer instance.
        int implicit =
                Math.max(0, erased.parameters().size() - generic.parameters().size());
        List<JavaType> thrown =
                member.thrown().stream().<JavaType>map(Named::raw).toList();
        Signature declared = new Signature(
                generic.typeParameters(),
                Stream.concat(erased.parameters().stream().limit(implicit), generic.parameters().stream())
                        .toList(),
                List.of(generic.type()),
                generic.thrown().isEmpty() ? thrown : generic.thrown());
        Map<String, JavaType> known = member.is(Modifier.STATIC) ? Map.of() : lineage.get(holder);
        if (known == null) {
            Signature raw = new Signature(List.of(), erased.parameters(), List.of(erased.type()), thrown);
            return new Written(holder, member, raw, raw, variables);
        }
        Map<String, JavaType> names = new HashMap<>(known);
        List<TypeParameter> typeParameters = rename(declared.typeParameters(), POSITION, names);
        Signature seen = new Signature(
                typeParameters,
                JavaType.with(declared.parameters(), names),
                JavaType.with(declared.types(), names),
                JavaType.with(declared.thrown(), names));
        return new Written(holder, member, declared, seen, variables);
    }

    /** Returns the nearest member with the same name and parameters, whatever its type or result. */
    @Nullable
    Written namesake(Member member) {
        return named(member, member.sourceKey()).findFirst().orElse(null);
    }

    /** Returns the members among which javac would choose for the same name. */
    List<Written> overloads(Member member) {
        return named(member, member.name()).limit(MOST_OVERLOADS).toList();
    }

    private Stream<Written> named(Member like, String key) {
        return lineage.keySet().stream()
                .flatMap(holder -> release.ownType(holder).written(key).stream()
                        .limit(MOST_OVERLOADS)
                        .filter(member -> member.isMethod() == like.isMethod()
                                && (holder.equals(place) || member.isInheritedFrom(holder)))
                        .map(member -> see(holder, member)))
                .filter(Objects::nonNull);
    }
}
