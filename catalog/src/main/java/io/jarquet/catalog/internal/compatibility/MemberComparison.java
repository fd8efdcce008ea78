package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Change.Role;
import io.jarquet.catalog.internal.compatibility.Change.Subject;
import io.jarquet.catalog.internal.compatibility.Change.Verb;
import io.jarquet.catalog.internal.compatibility.Links.Link;
import io.jarquet.catalog.internal.compatibility.Scope.Written;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows each member of a class from one release to the next, twice: to what the JVM links an old reference to, and to
 * what javac makes of the old source. The two part at a bridge, a changed type or a wider overload.
 */
final class MemberComparison {
    private final Survivor survivor;
    private final Findings findings;
    private final Release before;
    private final Release after;
    private final Links links;
    private final String className;
    private final Scope oldScope;
    private final Scope newScope;

    MemberComparison(Survivor survivor, Findings findings) {
        this.survivor = survivor;
        this.findings = findings;
        before = survivor.upgrade.before;
        after = survivor.upgrade.after;
        links = survivor.upgrade.links;
        className = survivor.was.name;
        oldScope = new Scope(before, survivor.oldPlace);
        newScope = new Scope(
                after, survivor.newPlace, oldScope.header().typeParameters().isEmpty() && isGeneric(survivor.now));
    }

    private static boolean isGeneric(Type type) {
        return type.signature != null && type.signature.startsWith("<");
    }

    void compare() {
        for (Member suspect : survivor.suspects()) {
            Link was = links.find(before, survivor.oldPlace, suspect);
            Link now = links.find(after, survivor.newPlace, suspect);
            boolean isOffered = now != null && isOffered(after, now);
            if (was == null || !was.member().isVisible()) {
                if (now != null && isOffered) {
                    added(now, was != null);
                }
            } else if (isOffered(before, was)) {
                follow(was, now);
            } else if (now != null && isOffered) {
                // A new override adds nothing that the class did not have, but it may take something away.
                findings.keep(was.holder().name, suspect, className);
                Change change = now.member().isSynthetic() ? null : changed(was, now);
                if (change != null && change.breaks()) {
                    findings.add(change);
                }
            }
        }
    }

    /** What a class inherits from a hidden one counts as its own. */
    private boolean isOffered(Release release, Link link) {
        return link.holder().name.equals(className) || release.isHidden(link.holder());
    }

    private void follow(Link was, @Nullable Link now) {
        // A member that is hidden in a supertype is no trace of the old one.
        if (now == null || (!now.member().isVisible() && !now.holder().name.equals(was.holder().name))) {
            findings.addLoss(unlinked(was), className, was.member());
            return;
        }
        Change change = changed(was, now);
        if (change != null) {
            findings.add(change);
        }
    }

    /** An old reference finds nothing, though the old source may find a member with other types. */
    private Change unlinked(Link was) {
        Breakage breakage = new Breakage().unlinks(Use.REFERENCES);
        Written old = written(oldScope, before, was);
        Written heir = was.member().isSynthetic() ? null : newScope.namesake(was.member());
        if (old == null || heir == null) {
            if (was.member().isSynthetic() && old == null) {
                breakage.note("synthetic");
            }
            return judged(Verb.REMOVED, was, breakage.refuses(refusedByOverloads(was, old)));
        }
        ModifierRules.compare(was, link(heir), breakage);
        compareSources(old, heir, breakage);
        return judged(Verb.CHANGED, was, breakage).retyped(heir.member().descriptor());
    }

    /** An old reference still links. Returns null if nothing differs. */
    private @Nullable Change changed(Link was, Link now) {
        Breakage breakage = new Breakage();
        ModifierRules.compare(was, now, breakage);
        Written old = written(oldScope, before, was);
        String newDescriptor = null;
        if (old != null && now.member().isVisible()) {
            boolean isBridge = now.member().isSynthetic();
            Written heir = isBridge ? newScope.namesake(was.member()) : newScope.see(now.holder(), now.member());
            if (heir != null) {
                if (!heir.member().descriptor().equals(was.member().descriptor())) {
                    newDescriptor = heir.member().descriptor();
                    breakage.note("a bridge keeps the old form");
                }
                compareSources(old, heir, breakage);
            } else if (isBridge && !was.member().isSynthetic()) {
                breakage.note("now synthetic").refuses(refusedByOverloads(was, old));
            } else if (!now.holder().name.equals("java/lang/Object")) {
                findings.doubt(new Subject(Role.UNSEEN, className, was.member(), null));
            }
        }
        if (breakage.notes.isEmpty()) {
            return null;
        }
        Change change = judged(Verb.CHANGED, was, breakage).retyped(newDescriptor);
        if (breakage.source.contains(Use.UNIMPLEMENTED)) {
            change.about(Role.ABSTRACT, className, now.member());
        }
        if (survivor.was.is(Type.ANNOTATION)
                && was.member().value() != null
                && now.member().value() == null) {
            change.about(annotators());
        }
        return change;
    }

    private void compareSources(Written was, Written now, Breakage breakage) {
        SourceRules rules = new SourceRules(after, was, now);
        rules.describe(breakage);
        rules.judge(breakage);
        ModifierRules.compareValues(was.member(), now.member(), breakage);
    }

    /** Returns the uses that no other member of the same name takes over. */
    private Set<Use> refusedByOverloads(Link was, @Nullable Written old) {
        Set<Use> refused = EnumSet.copyOf(Use.OF_MEMBERS);
        if (old != null) {
            for (Written overload : newScope.overloads(was.member())) {
                Breakage instead = new Breakage();
                ModifierRules.compare(was, link(overload), instead);
                new SourceRules(after, old, overload).judge(instead);
                if (instead.source.contains(Use.OUTSIDE)) {
                    instead.refuses(Use.REFERENCES);
                }
                refused.retainAll(instead.source);
            }
        }
        return refused;
    }

    private void added(Link now, boolean wasHidden) {
        Member member = now.member();
        boolean isDuty = now.needsImplementation() && !survivor.now.is(Type.ANNOTATION);
        if (!member.isVisible() && (wasHidden || !isDuty || !survivor.was.isExtensible())) {
            return;
        }
        Written earlier = member.isSynthetic() ? null : oldScope.namesake(member);
        boolean wasOffered = earlier != null && isOffered(before, link(earlier));
        if (earlier != null && wasOffered && links.find(after, survivor.newPlace, earlier.member()) == null) {
            // It is listed as changed, under its old type.
            return;
        }
        Breakage breakage = new Breakage();
        Change change = new Change(Verb.ADDED, member.kind(), className, member, breakage);
        Set<Use> possible = EnumSet.of(Use.SWITCH);
        if (member.isSynthetic()) {
            breakage.note("synthetic");
        } else if (!member.isMethod() && member.is(Type.ENUM) && survivor.was.is(Type.ENUM)) {
            breakage.note("enum constant").refuses(Use.SWITCH);
        }
        if (isDuty) {
            breakage.note(member.isVisible() ? "abstract" : "abstract and package-private")
                    .refuses(Use.UNIMPLEMENTED);
            change.about(Role.ABSTRACT, className, member);
            possible.addAll(before.isOpen(survivor.oldPlace) ? Set.of(Use.UNIMPLEMENTED) : Use.NONE);
        } else if (now.needsImplementation() && member.value() == null) {
            breakage.note("abstract").note("has no default").refuses(Use.ANNOTATE);
            change.about(annotators());
            possible.add(Use.ANNOTATE);
        }
        Written fresh = newScope.see(now.holder(), member);
        if (earlier != null && !wasOffered && fresh != null) {
            // It hides an inherited field, or narrows the result of an inherited method.
            Breakage hiding = new Breakage();
            new SourceRules(after, earlier, fresh).judge(hiding);
            hiding.source.retainAll(possibleUses(link(earlier)));
            if (!hiding.source.isEmpty()) {
                breakage.note("takes the place of that of " + earlier.holder().name)
                        .refuses(hiding.source);
                change.about(new Subject(Role.USED, className, earlier.member(), hiding));
                possible.addAll(hiding.source);
            }
        }
        findings.add(change.judge(Use.NONE, possible, member.isMarked() || after.isInternal(survivor.now)));
    }

    private Subject annotators() {
        return new Subject(Role.USED, className, null, new Breakage().refuses(Use.ANNOTATE));
    }

    /** javac sees through a bridge that only makes a hidden class's method public, and sees no other. */
    private static @Nullable Written written(Scope scope, Release release, Link link) {
        if (!link.member().isSynthetic()) {
            return scope.see(link.holder(), link.member());
        }
        Written real = scope.namesake(link.member());
        return real != null
                        && release.isHidden(real.holder())
                        && real.member().key().equals(link.member().key())
                ? real
                : null;
    }

    private static Link link(Written written) {
        return new Link(written.holder(), written.member());
    }

    private Change judged(Verb verb, Link was, Breakage breakage) {
        Member member = was.member();
        Set<Use> possible = possibleUses(was);
        Written old = written(oldScope, before, was);
        boolean isMarked = member.isMarked() || (old != null && old.member().isMarked());
        // A compiler copies a constant's value, and leaves no reference (JLS 13.1).
        return new Change(verb, member.kind(), className, member, breakage)
                .judge(
                        member.isConstant() ? Use.NONE : possible,
                        member.isSynthetic() && old == null ? Use.NONE : possible,
                        isMarked || before.isInternal(survivor.was))
                .about(Role.USED, className, member);
    }

    /** Returns what a client could do with a member of the old release. */
    private Set<Use> possibleUses(Link link) {
        Member member = link.member();
        Type type = survivor.was;
        boolean isOpen = member.isConstructor() ? type.isExtensible() : before.isOpen(survivor.oldPlace);
        boolean isPublic = member.is(Modifier.PUBLIC) && !(member.isConstructor() && type.is(Modifier.ABSTRACT));
        Set<Use> uses = EnumSet.noneOf(Use.class);
        if (!isPublic && !isOpen) {
            return uses;
        }
        uses.addAll(isPublic ? Set.of(Use.OUTSIDE) : Use.NONE);
        if (!member.isMethod()) {
            uses.add(Use.READ);
            uses.add(member.is(Modifier.FINAL) ? Use.CONSTANT : Use.WRITE);
            return uses;
        }
        Collections.addAll(uses, Use.CALL, Use.HANDLE);
        if (isOpen && !member.isConstructor() && !member.is(Modifier.STATIC)) {
            uses.add(Use.UNIMPLEMENTED);
            uses.addAll(member.is(Modifier.FINAL) ? Use.NONE : Set.of(Use.OVERRIDE, Use.PROTECTED_OVERRIDE));
        }
        uses.addAll(type.mayBeFunctional() && link.needsImplementation() ? Set.of(Use.LAMBDA) : Use.NONE);
        uses.addAll(type.is(Type.ANNOTATION) ? Set.of(Use.ANNOTATE) : Use.NONE);
        return uses;
    }
}
