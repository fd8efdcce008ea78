package io.jarquet.catalog.internal.compatibility;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One difference between two releases, and the rows of {@code change_columns} that describe it. */
final class Change {
    static final Comparator<Change> ORDER = Comparator.<Change, Verb>comparing(change -> change.verb)
            .thenComparing(change -> change.className)
            .thenComparing(change -> change.member == null ? "" : change.member.name())
            .thenComparing(change -> change.member == null ? "" : change.member.descriptor());

    enum Verb {
        REMOVED,
        CHANGED,
        ADDED
    }

    /** What a row is for; {@code change_columns} explains each. */
    enum Role {
        CHANGE,
        USED,
        ABSTRACT,
        LOST,
        KEPT,
        UNREAD,
        MISSING,
        UNSEEN
    }

    /** A class or member that a change or a doubt is about, with the uses of it that break. */
    record Subject(
            Role role,
            String className,
            @Nullable Member member,
            @Nullable Breakage breakage) {}

    private final Verb verb;
    private final String kind;
    private final String className;
    private final @Nullable Member member;
    private final Breakage breakage;
    private final List<Subject> subjects = new ArrayList<>();
    private @Nullable String newDescriptor;
    private boolean breaksBinary;
    private boolean breaksSource;
    private boolean isInternal;

    Change(Verb verb, String kind, String className, @Nullable Member member, Breakage breakage) {
        this.verb = verb;
        this.kind = kind;
        this.className = className;
        this.member = member;
        this.breakage = breakage;
    }

    /** A change breaks if a use that it breaks could be had: in a class file, or in a source. */
    Change judge(Set<Use> linked, Set<Use> written, boolean internal) {
        breaksBinary = !Collections.disjoint(breakage.binary, linked);
        breaksSource = !Collections.disjoint(breakage.source, written);
        isInternal = internal;
        return this;
    }

    boolean breaks() {
        return breaksBinary || breaksSource;
    }

    Change retyped(@Nullable String descriptor) {
        newDescriptor = descriptor;
        return this;
    }

    Change about(Role role, String owner, @Nullable Member target) {
        return about(new Subject(role, owner, target, breakage));
    }

    Change about(Subject subject) {
        subjects.add(subject);
        return this;
    }

    void write(Pair pair, int place, Consumer<List<@Nullable Object>> rows) {
        List<@Nullable Object> row = start(pair, place, new Subject(Role.CHANGE, className, member, null));
        String note = breakage.notes.isEmpty() ? null : String.join("; ", breakage.notes);
        row.addAll(Arrays.asList(word(verb), kind, newDescriptor, note, breaksBinary, breaksSource, isInternal));
        rows.accept(row);
        subjects.forEach(subject -> write(pair, place, subject, rows));
    }

    static void write(Pair pair, int place, Subject subject, Consumer<List<@Nullable Object>> rows) {
        List<@Nullable Object> row = start(pair, place, subject);
        row.addAll(Collections.nCopies(7, null));
        rows.accept(row);
    }

    private static List<@Nullable Object> start(Pair pair, int place, Subject subject) {
        Member target = subject.member;
        Breakage broken = subject.breakage;
        return new ArrayList<>(Arrays.asList(
                pair.oldId(),
                pair.newId(),
                place,
                word(subject.role),
                subject.className,
                target == null ? null : target.name(),
                target == null ? null : target.descriptor(),
                broken == null ? null : words(broken.binary),
                broken == null ? null : words(broken.source)));
    }

    private static String words(Set<Use> uses) {
        return uses.stream().map(Change::word).collect(joining(" "));
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
