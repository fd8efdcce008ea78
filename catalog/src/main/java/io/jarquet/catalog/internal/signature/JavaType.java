package io.jarquet.catalog.internal.signature;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type or type argument. Its {@code toString} spells it as Java does, but a nested class keeps its {@code $}. */
public sealed interface JavaType {
    Named OBJECT = Named.raw("java/lang/Object");

    /** Returns this with other types in place of the variables that the map has. */
    JavaType with(Map<String, JavaType> variables);

    static List<JavaType> with(List<JavaType> types, Map<String, JavaType> variables) {
        return types.stream().map(type -> type.with(variables)).toList();
    }

    static String spell(List<?> types, String separator) {
        return types.stream().map(Object::toString).collect(joining(separator));
    }

    /** A primitive type, or {@code void}. */
    record Primitive(String keyword) implements JavaType {
        @Override
        public JavaType with(Map<String, JavaType> variables) {
            return this;
        }

        @Override
        public String toString() {
            return keyword;
        }
    }

    record Variable(String name) implements JavaType {
        @Override
        public JavaType with(Map<String, JavaType> variables) {
            return variables.getOrDefault(name, this);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** An array type, whose element is no array itself. */
    record Array(JavaType element, int dimensions) implements JavaType {
        public static JavaType of(JavaType element, int dimensions) {
            if (element instanceof Array array) {
                return new Array(array.element, array.dimensions + dimensions);
            }
            return dimensions == 0 ? element : new Array(element, dimensions);
        }

        public JavaType component() {
            return of(element, dimensions - 1);
        }

        @Override
        public JavaType with(Map<String, JavaType> variables) {
            return of(element.with(variables), dimensions);
        }

        @Override
        public String toString() {
            return element + "[]".repeat(dimensions);
        }
    }

    /**
     * A class or interface.
     *
     * @param name the internal name
     * @param outer the enclosing type, if the signature gives it apart
     */
    record Named(
            String name, List<JavaType> arguments, @Nullable Named outer) implements JavaType {
        public static Named raw(String name) {
            return new Named(name, List.of(), null);
        }

        @Override
        public Named with(Map<String, JavaType> variables) {
            return new Named(name, JavaType.with(arguments, variables), outer == null ? null : outer.with(variables));
        }

        @Override
        public String toString() {
            String spelled = outer == null ? name : outer + "." + name.substring(outer.name.length() + 1);
            return spelled.replace('/', '.') + (arguments.isEmpty() ? "" : "<" + spell(arguments, ", ") + ">");
        }
    }

    /** A wildcard, whose bound is null for {@code ?}. */
    record Wildcard(@Nullable JavaType bound, boolean isLowerBound) implements JavaType {
        /** {@code ? extends Object} comes back as {@code ?}, which is the same type argument (JLS 4.5.1). */
        @Override
        public JavaType with(Map<String, JavaType> variables) {
            JavaType replaced = bound == null ? null : bound.with(variables);
            return new Wildcard(!isLowerBound && OBJECT.equals(replaced) ? null : replaced, isLowerBound);
        }

        @Override
        public String toString() {
            return bound == null ? "?" : (isLowerBound ? "? super " : "? extends ") + bound;
        }
    }
}
