package io.jarquet.catalog.internal.compatibility;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field, method or constructor.
 *
 * @param key what the JVM tells members apart by
 * @param value a constant's value, or the default of an annotation's element
 * @param isMarked whether an annotation calls it internal or experimental
 */
record Member(
        String key,
        String name,
        String descriptor,
        int flags,
        @Nullable String signature,
        List<String> thrown,
        @Nullable String value,
        boolean isMarked) {

    private static final int VARARGS = 0x80;
    private static final int SYNTHETIC = 0x1000;

    /** Takes the columns of {@code release_members}. */
    static Member of(Values row) {
        Member bare = bare(row);
        return new Member(
                bare.key,
                bare.name,
                bare.descriptor,
                bare.flags,
                row.optionalText(),
                row.texts(),
                row.optionalText(),
                row.truth());
    }

    /** Takes a name, a descriptor and flags, which are the JVM's view of a member. */
    static Member bare(Values row) {
        String name = row.text();
        String descriptor = row.text();
        // Neither a name nor a descriptor can hold a dot.
        return new Member(name + "." + descriptor, name, descriptor, row.integer(), null, List.of(), null, false);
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
