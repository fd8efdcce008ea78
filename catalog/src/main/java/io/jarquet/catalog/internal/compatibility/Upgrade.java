package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Change.Role;
import io.jarquet.catalog.internal.compatibility.Change.Subject;
import io.jarquet.catalog.internal.compatibility.Change.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The comparison of one pair of releases. A class that was added or removed stands for its members. */
final class Upgrade {
    private static final Set<Use> OF_ANY_CLASS = Set.of(Use.NAME, Use.LOAD);

    final Release before;
    final Release after;
    final Links links;
    final OutsideMembers outside;

    private final Pair pair;
    private final Map<String, Survivor> survivors = new LinkedHashMap<>();

    Upgrade(Pair pair, Release before, Release after, Links links, OutsideMembers outside) {
        this.pair = pair;
        this.before = before;
        this.after = after;
        this.links = links;
        this.outside = outside;
        for (Place now : after.places) {
            Place was = before.place(now.name);
            if (was != null && before.typeAt(was) != null) {
                survivors.put(now.name, new Survivor(this, was, now));
            }
        }
    }

    /** Returns null unless both releases have the class. While this is being made, only its parents are there. */
    @Nullable
    Survivor survivor(String name) {
        return survivors.get(name);
    }

    void ask() {
        survivors.values().stream().filter(Survivor::isApi).forEach(Survivor::ask);
    }

    void write(Consumer<List<@Nullable Object>> rows) {
        Findings findings = new Findings();
        Set<String> unread = new TreeSet<>(before.contents.unread);
        unread.addAll(after.contents.unread);
        for (Type was : before.contents.types.values()) {
            if (was.isApi && !unread.contains(was.name)) {
                follow(was, findings);
            }
        }
        for (Type now : after.contents.types.values()) {
            Type was = before.type(now.name);
            if (now.isApi && (was == null || !was.isApi) && !unread.contains(now.name)) {
                Breakage notes = was == null ? new Breakage() : new Breakage().note("now public");
                findings.add(new Change(Verb.ADDED, "class", now.name, null, notes)
                        .judge(Use.NONE, Use.NONE, after.isInternal(now)));
            }
        }
        ModuleRules.compare(before, after, findings);

        Set<String> missing = before.missingSupertypes();
        missing.addAll(after.missingSupertypes());
        List<Subject> doubts = new ArrayList<>();
        unread.forEach(name -> doubts.add(new Subject(Role.UNREAD, name, null, null)));
        missing.forEach(name -> doubts.add(new Subject(Role.MISSING, name, null, null)));
        doubts.forEach(findings::doubt);
        findings.write(pair, rows);
    }

    private void follow(Type was, Findings findings) {
        Survivor survivor = survivor(was.name);
        if (survivor != null && survivor.isApi()) {
            new TypeRules(survivor).compare(findings);
            if (!survivor.suspects().isEmpty()) {
                new MemberComparison(survivor, findings).compare();
            }
            return;
        }
        boolean isThere = after.type(was.name) != null;
        Breakage breakage = new Breakage().unlinks(Use.LOAD).refuses(Use.NAME);
        findings.add(new Change(
                        isThere ? Verb.CHANGED : Verb.REMOVED,
                        "class",
                        was.name,
                        null,
                        isThere ? breakage.note("no longer public") : breakage)
                .judge(OF_ANY_CLASS, OF_ANY_CLASS, before.isInternal(was))
                .about(Role.USED, was.name, null));
    }
}
