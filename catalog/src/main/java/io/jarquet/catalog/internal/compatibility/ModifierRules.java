package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Links.Link;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** Compares the access, modifiers and value of two members (JLS 13.4.7 to 13.4.10, and 13.4.16 to 13.4.19). */
final class ModifierRules {
    private static final int LONGEST_VALUE = 40;

    private ModifierRules() {}

    static void compare(Link before, Link after, Breakage breakage) {
        Member was = before.member();
        Member now = after.member();
        compareAccess(was, now, breakage);
        if (breakage.noteSwitch(was.is(Modifier.STATIC), now.is(Modifier.STATIC), "static")) {
            breakage.unlinks(Use.REFERENCES);
            if (was.is(Modifier.STATIC) || after.holder().isInterface()) {
                breakage.refuses(Use.OF_MEMBERS);
            } else if (was.isMethod()) {
                // A static method of a class can be called on an instance, but not referred to through one.
                breakage.refuses(Use.HANDLE, Use.OVERRIDE);
            }
        }
        // A bridge has none of these flags, whatever the method that it calls has.
        if (!now.isSynthetic()) {
            if (breakage.noteSwitch(before.needsImplementation(), after.needsImplementation(), "abstract")) {
                if (after.needsImplementation()) {
                    breakage.breaks(Use.UNIMPLEMENTED);
                } else {
                    breakage.refuses(Use.LAMBDA);
                }
            }
            if (breakage.noteSwitch(was.is(Modifier.FINAL), now.is(Modifier.FINAL), "final")
                    && now.is(Modifier.FINAL)) {
                breakage.breaks(was.isMethod() ? Use.OVERRIDE : Use.WRITE);
            }
            if (after.holder().name.equals(before.holder().name)) {
                breakage.noteSwitch(was.is(Modifier.NATIVE), now.is(Modifier.NATIVE), "native");
            }
        }
    }

    private static void compareAccess(Member was, Member now, Breakage breakage) {
        if (access(was).equals(access(now))) {
            return;
        }
        breakage.note(access(was) + " -> " + access(now));
        if (!now.isVisible()) {
            breakage.unlinks(Use.REFERENCES).refuses(Use.OF_MEMBERS);
        } else if (now.is(Modifier.PUBLIC)) {
            breakage.refuses(Use.PROTECTED_OVERRIDE);
        } else {
            breakage.breaks(Use.OUTSIDE);
        }
    }

    private static String access(Member member) {
        String word = Modifier.toString(member.flags() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE));
        return word.isEmpty() ? "package-private" : word;
    }

    /** Compares the value of a constant, or the default of an annotation's element. */
    static void compareValues(Member was, Member now, Breakage breakage) {
        String old = was.isMethod() || was.isConstant() ? was.value() : null;
        String fresh = now.isMethod() || now.isConstant() ? now.value() : null;
        if (Objects.equals(old, fresh)) {
            return;
        } else if (old != null && fresh != null) {
            breakage.note((was.isMethod() ? "default " : "value ") + shortened(old) + " -> " + shortened(fresh));
            return;
        }
        breakage.noteSwitch(old != null, fresh != null, was.isMethod() ? "with a default" : "a constant");
        if (fresh == null) {
            breakage.refuses(was.isMethod() ? Use.ANNOTATE : Use.CONSTANT);
        }
    }

    private static String shortened(String value) {
        return value.codePointCount(0, value.length()) <= LONGEST_VALUE
                ? value
                : value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE)) + "...";
    }
}
