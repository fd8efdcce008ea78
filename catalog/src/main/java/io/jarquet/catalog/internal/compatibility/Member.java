package io.jarquet.catalog.internal.compatibility;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field, method or constructor.
 *
 * @param value a constant's value, or the default of an annotation's element
 * @param isMarked whether an annotation calls it internal or experimental
 */
record Member(
        String name,
        String descriptor,
        int flags,
        @Nullable String signature,
        List<String> thrown,
        @Nullable String value,
        boolean isMarked) {

    private static final int VARARGS = 0x80;
    private static final int SYNTHETIC = 0x1000;

    /** Returns a member of which only the JVM's view is known. */
    static Member bare(String name, String descriptor, int flags) {
        return new Member(name, descriptor, flags, null, List.of(), null, false);
    }

    /** Returns what the JVM tells members apart by. Neither a name nor a descriptor can hold a dot. */
    String key() {
        return name + "." + descriptor;
    }

    /** Returns what the language tells members apart by, which leaves out a field's or a result's type. */
    String sourceKey() {
        return name + "." + descriptor.substring(0, descriptor.lastIndexOf(')') + 1);
    }

    String kind() {
        return isConstructor() ? "constructor" : isMethod() ? "method" : "field";
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    boolean isMethod() {
        return descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    boolean isVisible() {
        return is(Modifier.PUBLIC | Modifier.PROTECTED);
    }

    boolean isSynthetic() {
        return is(SYNTHETIC);
    }

    boolean isVarargs() {
        return isMethod() && is(VARARGS);
    }

    boolean isConstant() {
        return !isMethod() && is(Modifier.FINAL) && value != null;
    }

    /** Constructors and an interface's static methods are not inherited (JLS 8.2, 8.4.8). */
    boolean isInheritedFrom(Place holder) {
        return !isConstructor() && !(holder.isInterface() && isMethod() && is(Modifier.STATIC));
    }
}
