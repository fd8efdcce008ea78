package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Change.Role;
import io.jarquet.catalog.internal.compatibility.Change.Subject;
import io.jarquet.catalog.internal.compatibility.Change.Verb;
import io.jarquet.catalog.internal.compatibility.Links.Link;
import io.jarquet.catalog.internal.signature.JavaType;
import io.jarquet.catalog.internal.signature.JavaType.Named;
import io.jarquet.catalog.internal.signature.Signature;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares two declarations of a class, apart from its members (JLS 13.4.1 to 13.4.6, and 13.5). */
final class TypeRules {
    /** Where an annotation without a {@code @Target} may stand (JLS 9.6.4.1). */
    private static final List<String> DECLARATIONS = List.of(
            "ANNOTATION_TYPE CONSTRUCTOR FIELD LOCAL_VARIABLE METHOD MODULE PACKAGE PARAMETER RECORD_COMPONENT TYPE TYPE_PARAMETER"
                    .split(" ", -1));

    private final Survivor survivor;
    private final Release before;
    private final Release after;
    private final Type was;
    private final Type now;
    private final Breakage breakage = new Breakage();
    private final List<Subject> subjects = new ArrayList<>();

    TypeRules(Survivor survivor) {
        this.survivor = survivor;
        before = survivor.upgrade.before;
        after = survivor.upgrade.after;
        was = survivor.was;
        now = survivor.now;
    }

    void compare(Findings findings) {
        compareModifiers();
        compareNesting();
        compareSupertypes();
        if (!Objects.equals(was.signature, now.signature)) {
            compareGenerics(new Scope(before, survivor.oldPlace), new Scope(after, survivor.newPlace));
        }
        if (was.isRecord && now.isRecord && !was.components.equals(now.components)) {
            compareComponents();
        }
        if (was.is(Type.ANNOTATION) && now.is(Type.ANNOTATION)) {
            compareAnnotations();
        }
        if (!breakage.notes.isEmpty()) {
            Set<Use> possible = possibleUses();
            Change change = new Change(Verb.CHANGED, "class", was.name, null, breakage)
                    .judge(possible, possible, before.isInternal(was))
                    .about(Role.USED, was.name, null);
            subjects.forEach(change::about);
            findings.add(change);
        }
    }

    private Set<Use> possibleUses() {
        Set<Use> uses = EnumSet.of(Use.NAME, Use.LOAD, Use.OUTSIDE, Use.CALL, Use.UPCAST, Use.ANNOTATE);
        if (was.isExtensible()) {
            uses.add(Use.EXTEND);
        }
        if (before.isOpen(survivor.oldPlace)) {
            uses.add(Use.UNIMPLEMENTED);
        }
        if (was.isCreatable()) {
            uses.add(Use.CREATE);
        }
        boolean isCovered = was.isSealed()
                && was.is(Modifier.ABSTRACT)
                && was.permitted.stream().map(before::type).allMatch(type -> type != null && type.isApi);
        if (was.isRecord || isCovered) {
            uses.add(Use.SWITCH);
        }
        return uses;
    }

    private void compareModifiers() {
        if (!was.kind().equals(now.kind())) {
            breakage.note(was.kind() + " -> " + now.kind());
            if (was.is(Modifier.INTERFACE) != now.is(Modifier.INTERFACE)) {
                // A reference to a method says which of the two its owner is (JVMS 5.4.3.3).
                breakage.unlinks(Use.CALL).breaks(Use.EXTEND);
            }
            if (was.is(Type.ANNOTATION)) {
                breakage.refuses(Use.ANNOTATE);
            }
        } else if (!was.is(Type.ENUM)) {
            // An enum's flags follow from whether its constants have bodies.
            breakage.noteSwitch(was.is(Modifier.ABSTRACT), now.is(Modifier.ABSTRACT), "abstract");
            breakage.noteSwitch(was.is(Modifier.FINAL), now.is(Modifier.FINAL), "final");
        }
        if (!was.is(Type.ENUM) && !now.is(Type.ENUM)) {
            compareSealing();
        }
        if (now.is(Modifier.ABSTRACT) && !was.is(Modifier.ABSTRACT)) {
            breakage.breaks(Use.CREATE);
        }
        if ((now.is(Modifier.FINAL) && !was.is(Modifier.FINAL)) || (now.isSealed() && !was.isSealed())) {
            breakage.breaks(Use.EXTEND);
        }
    }

    private void compareSealing() {
        if (breakage.noteSwitch(was.isSealed(), now.isSealed(), "sealed")) {
            breakage.refuses(Use.SWITCH);
            return;
        }
        breakage.noteRest("no longer permits ", was.permitted, now.permitted);
        if (breakage.noteRest("now permits ", now.permitted, was.permitted)) {
            breakage.refuses(Use.SWITCH);
        }
    }

    /** To the JVM, a protected nested class is public, and an inner one is like any other. */
    private void compareNesting() {
        boolean isProtected = Modifier.isProtected(now.sourceFlags);
        if (Modifier.isProtected(was.sourceFlags) != isProtected) {
            breakage.note(isProtected ? "public -> protected" : "protected -> public")
                    .refuses(isProtected ? Set.of(Use.OUTSIDE) : Use.NONE);
        }
        if (breakage.noteSwitch(!was.isInner(), !now.isInner(), "static")) {
            breakage.refuses(Use.CREATE, Use.EXTEND);
        }
    }

    private void compareSupertypes() {
        List<String> lost = before.hierarchy.names(survivor.lost);
        if (breakage.noteRest("no longer a subtype of ", lost, List.of())) {
            breakage.breaks(Use.UPCAST);
            lost.forEach(name -> subjects.add(new Subject(Role.LOST, name, null, null)));
        }
        breakage.noteRest("now a subtype of ", after.hierarchy.names(survivor.gained), List.of());

        Links links = survivor.upgrade.links;
        Breakage gone = new Breakage().unlinks(Use.REFERENCES).refuses(Use.OF_MEMBERS);
        for (Member member : survivor.droppedMembers()) {
            Link link = links.find(after, survivor.newPlace, member);
            if (link == null || !link.member().isVisible()) {
                subjects.add(new Subject(Role.USED, was.name, member, gone));
            }
        }
        List<String> duties = new ArrayList<>();
        for (Member member : survivor.adoptedAbstractMethods()) {
            Link link = links.find(after, survivor.newPlace, member);
            Link earlier = links.find(before, survivor.oldPlace, member);
            if (link != null && link.needsImplementation() && (earlier == null || !earlier.needsImplementation())) {
                Breakage duty = new Breakage().refuses(Use.UNIMPLEMENTED);
                if (earlier != null && earlier.member().isVisible()) {
                    duty.unlinks(Use.UNIMPLEMENTED);
                }
                breakage.unlinks(duty.binary).refuses(duty.source);
                subjects.add(new Subject(Role.ABSTRACT, was.name, member, duty));
                duties.add(member.name());
            }
        }
        breakage.noteRest("inherits the abstract ", duties, List.of());
    }

    private void compareGenerics(Scope oldScope, Scope newScope) {
        Signature old = oldScope.header();
        Signature fresh = newScope.header();
        if (!old.typeParameters().equals(fresh.typeParameters())) {
            breakage.note(SourceRules.describeTypeParameters(oldScope.declaredHeader(), newScope.declaredHeader()));
            // The clients of a class that had none go on with the raw type (JLS 4.8).
            if (!old.typeParameters().isEmpty() && !new Subtyping(after, old.typeParameters()).satisfies(old, fresh)) {
                breakage.refuses(Use.NAME);
            }
        }
        for (int i = 0; i < old.types().size(); i++) {
            for (int j = 0; j < fresh.types().size(); j++) {
                if (old.types().get(i) instanceof Named earlier
                        && fresh.types().get(j) instanceof Named later
                        && earlier.name().equals(later.name())
                        && !earlier.equals(later)) {
                    breakage.note(
                            "supertype " + oldScope.declaredHeader().types().get(i) + " -> "
                                    + newScope.declaredHeader().types().get(j));
                    if (!earlier.arguments().isEmpty()) {
                        breakage.refuses(Use.UPCAST);
                        subjects.add(new Subject(Role.LOST, earlier.name(), null, null));
                    }
                }
            }
        }
    }

    private void compareComponents() {
        breakage.note("components " + spell(was.components, true) + " -> " + spell(now.components, true));
        if (!spell(was.components, false).equals(spell(now.components, false))) {
            breakage.refuses(Use.SWITCH);
        }
    }

    private static String spell(List<String> components, boolean withNames) {
        List<String> spelled = new ArrayList<>();
        for (String component : components) {
            String[] halves = component.split("\\.", 2);
            String type = Signature.parse(halves[0])
                    .map(parsed -> parsed.type().toString())
                    .orElse(halves[0]);
            spelled.add(withNames ? type + " " + halves[halves.length - 1] : type);
        }
        return "(" + JavaType.spell(spelled, ", ") + ")";
    }

    private void compareAnnotations() {
        List<String> oldTargets = places(was.targets);
        List<String> newTargets = places(now.targets);
        if (breakage.noteRest("no longer targets ", oldTargets, newTargets)) {
            breakage.refuses(Use.ANNOTATE);
        }
        breakage.noteRest("now targets ", newTargets, oldTargets);
        if (!was.retention.equals(now.retention)) {
            breakage.note("retention " + was.retention + " -> " + now.retention);
        }
        if (breakage.noteSwitch(was.isRepeatable, now.isRepeatable, "repeatable") && was.isRepeatable) {
            breakage.refuses(Use.ANNOTATE);
        }
    }

    /** Returns the targets with those that they include. */
    private static List<String> places(@Nullable List<String> targets) {
        Set<String> all = new HashSet<>(targets == null ? DECLARATIONS : targets);
        if (all.contains("TYPE_USE")) {
            all.addAll(List.of("TYPE", "TYPE_PARAMETER"));
        }
        if (all.contains("TYPE")) {
            all.add("ANNOTATION_TYPE");
        }
        return List.copyOf(all);
    }
}
