package io.jarquet.catalog.internal.compatibility;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one class file declares, as {@code release_types} and {@code release_members} give it. Releases share it. */
final class Type {
    static final int ANNOTATION = 0x2000;
    static final int ENUM = 0x4000;

    private static final List<String> OF_OBJECT =
            List.of("equals.(Ljava/lang/Object;)Z", "hashCode.()I", "toString.()Ljava/lang/String;");

    final String name;
    final int flags;
    final boolean isApi;
    final @Nullable String signature;

    /** The flags of a nested class as its source has them; otherwise {@link #flags}. */
    final int sourceFlags;

    final @Nullable String outerName;
    final List<String> permitted;
    final boolean isRecord;

    /** Each component of a record, as a descriptor, a dot and a name. */
    final List<String> components;

    final boolean isMarked;
    final @Nullable List<String> targets;
    final String retention;
    final boolean isRepeatable;

    private final Map<String, Member> members = new LinkedHashMap<>();
    private @Nullable Map<String, List<Member>> written;
    private boolean hasVisibleConstructor;
    private int abstractMethods;

    Type(Values row) {
        name = row.text();
        flags = row.integer();
        isApi = row.truth();
        signature = row.optionalText();
        sourceFlags = row.integer();
        outerName = row.optionalText();
        permitted = row.texts();
        isRecord = row.truth();
        components = row.texts();
        isMarked = row.truth();
        List<String> named = row.texts();
        targets = row.truth() ? named : null;
        retention = row.text();
        isRepeatable = row.truth();
    }

    void add(Member member) {
        members.putIfAbsent(member.key(), member);
        hasVisibleConstructor |= member.isConstructor() && member.isVisible() && !member.isSynthetic();
        abstractMethods += needsImplementation(is(Modifier.INTERFACE), member) ? 1 : 0;
    }

    /** Every class implements the methods of {@code Object}, even where an interface repeats them (JLS 9.2). */
    static boolean needsImplementation(boolean isOfInterface, Member member) {
        return member.isMethod()
                && member.is(Modifier.ABSTRACT)
                && !(isOfInterface && OF_OBJECT.contains(member.key()));
    }

    Collection<Member> members() {
        return members.values();
    }

    @Nullable
    Member member(String key) {
        return members.get(key);
    }

    /** Returns the members that a client's source can name, given a name or a {@link Member#sourceKey}. */
    List<Member> written(String nameOrSourceKey) {
        if (written == null) {
            written = new HashMap<>();
            for (Member member : members()) {
                if (member.isVisible() && !member.isSynthetic()) {
                    written.computeIfAbsent(member.name(), key -> new ArrayList<>())
                            .add(member);
                    written.computeIfAbsent(member.sourceKey(), key -> new ArrayList<>())
                            .add(member);
                }
            }
        }
        return written.getOrDefault(nameOrSourceKey, List.of());
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    boolean isSealed() {
        return !permitted.isEmpty();
    }

    boolean isInner() {
        return outerName != null && !Modifier.isStatic(sourceFlags);
    }

    /** Returns whether a client can name it in {@code extends} or {@code implements}. */
    boolean isExtensible() {
        return isApi
                && !is(Modifier.FINAL | ANNOTATION)
                && !isSealed()
                && (is(Modifier.INTERFACE) || hasVisibleConstructor);
    }

    boolean isCreatable() {
        return !is(Modifier.ABSTRACT)
                && members().stream().anyMatch(member -> member.isConstructor() && member.is(Modifier.PUBLIC));
    }

    boolean mayBeFunctional() {
        return is(Modifier.INTERFACE) && isExtensible() && abstractMethods == 1;
    }

    String kind() {
        if (is(Modifier.INTERFACE)) {
            return is(ANNOTATION) ? "annotation" : "interface";
        }
        return is(ENUM) ? "enum" : isRecord ? "record" : "class";
    }

    String packageName() {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }
}
