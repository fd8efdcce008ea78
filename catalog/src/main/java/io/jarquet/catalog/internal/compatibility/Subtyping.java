package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.signature.JavaType;
import io.jarquet.catalog.internal.signature.JavaType.Array;
import io.jarquet.catalog.internal.signature.JavaType.Named;
import io.jarquet.catalog.internal.signature.JavaType.Primitive;
import io.jarquet.catalog.internal.signature.JavaType.Variable;
import io.jarquet.catalog.internal.signature.JavaType.Wildcard;
import io.jarquet.catalog.internal.signature.Signature;
import io.jarquet.catalog.internal.signature.Signature.TypeParameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which types go where others are wanted (JLS 4.10 and chapter 5). Where it cannot tell, they do not. */
final class Subtyping {
    private static final List<String> WIDENING = List.of("byte", "short", "int", "long", "float", "double");
    private static final Map<String, String> BOXES = Map.of(
            "java/lang/Boolean", "boolean",
            "java/lang/Byte", "byte",
            "java/lang/Character", "char",
            "java/lang/Short", "short",
            "java/lang/Integer", "int",
            "java/lang/Long", "long",
            "java/lang/Float", "float",
            "java/lang/Double", "double");

    private final Release release;
    private final Map<String, List<JavaType>> bounds = new HashMap<>();

    /** A forged bound may lead back to its variable. */
    private int stepsLeft = 200;

    Subtyping(Release release, List<TypeParameter> variables) {
        this.release = release;
        variables.forEach(variable -> bounds.put(variable.name(), variable.bounds()));
    }

    /** Returns whether every argument that fitted {@code was}, null too, fits {@code now}. */
    boolean accepts(JavaType was, JavaType now) {
        if (was instanceof Primitive primitive) {
            return now instanceof Primitive wider
                    ? widens(primitive.keyword(), wider.keyword())
                    : now.equals(JavaType.OBJECT)
                            || primitive.keyword().equals(unboxed(now))
                            || (now.equals(Named.raw("java/lang/Number")) && WIDENING.contains(primitive.keyword()));
        }
        return isSubtype(was, now);
    }

    /** Returns whether a value of type {@code now} serves wherever one of type {@code was} did. */
    boolean serves(JavaType was, JavaType now) {
        if (was instanceof Primitive primitive) {
            String given = now instanceof Primitive other ? other.keyword() : unboxed(now);
            return primitive.keyword().equals("void") || widens(given, primitive.keyword());
        }
        // A raw type could be assigned to any parameterization of it.
        return isSubtype(now, was) && !(isRawFormOf(was, now) && !was.equals(now));
    }

    static boolean isRawFormOf(JavaType raw, JavaType type) {
        return type instanceof Named named && raw.equals(Named.raw(named.name()));
    }

    private static String unboxed(JavaType type) {
        return type instanceof Named named ? BOXES.getOrDefault(named.name(), "") : "";
    }

    private static boolean widens(String from, String to) {
        int first = WIDENING.indexOf(from.equals("char") ? "int" : from);
        return from.equals(to) || (first >= 0 && first <= WIDENING.indexOf(to));
    }

    /** Returns whether all type arguments that the parameters of one signature allowed, those of another allow. */
    boolean satisfies(Signature was, Signature now) {
        return was.typeParameters().size() == now.typeParameters().size()
                && now.typeParameters().stream()
                        .allMatch(parameter -> parameter.bounds().stream()
                                .allMatch(bound -> isSubtype(new Variable(parameter.name()), bound)));
    }

    boolean isChecked(JavaType thrown) {
        return !isSubtype(thrown, Named.raw("java/lang/RuntimeException"))
                && !isSubtype(thrown, Named.raw("java/lang/Error"));
    }

    boolean isSubtype(JavaType type, JavaType wanted) {
        if (type.equals(wanted) || (wanted.equals(JavaType.OBJECT) && !(type instanceof Primitive))) {
            return true;
        } else if (type instanceof Variable variable) {
            return stepsLeft-- > 0
                    && bounds.getOrDefault(variable.name(), List.of()).stream()
                            .anyMatch(bound -> isSubtype(bound, wanted));
        } else if (type instanceof Array array) {
            if (wanted instanceof Array other) {
                int shared = Math.min(array.dimensions(), other.dimensions());
                return isSubtype(
                        Array.of(array.element(), array.dimensions() - shared),
                        Array.of(other.element(), other.dimensions() - shared));
            }
            return wanted.equals(Named.raw("java/lang/Cloneable")) || wanted.equals(Named.raw("java/io/Serializable"));
        }
        return type instanceof Named named
                && wanted instanceof Named other
                && release.isSubclass(named.name(), other.name())
                && fits(named.arguments(), other.arguments());
    }

    /** A subclass is taken to pass its type arguments on in order, as {@code List} does to {@code Collection}. */
    private boolean fits(List<JavaType> arguments, List<JavaType> wanted) {
        for (int i = 0; i < wanted.size(); i++) {
            boolean isAny = wanted.get(i) instanceof Wildcard wildcard && wildcard.bound() == null;
            if (!isAny && !(arguments.size() == wanted.size() && contains(wanted.get(i), arguments.get(i)))) {
                return false;
            }
        }
        return true;
    }

    /** JLS 4.5.1. */
    private boolean contains(JavaType wanted, JavaType argument) {
        if (!(wanted instanceof Wildcard range) || range.bound() == null) {
            return wanted.equals(argument);
        }
        JavaType given = argument;
        if (argument instanceof Wildcard other) {
            if (other.bound() == null || other.isLowerBound() != range.isLowerBound()) {
                return false;
            }
            given = other.bound();
        }
        return range.isLowerBound() ? isSubtype(range.bound(), given) : isSubtype(given, range.bound());
    }
}
