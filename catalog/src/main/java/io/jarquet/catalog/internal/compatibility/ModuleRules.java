package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Change.Role;
import io.jarquet.catalog.internal.compatibility.Change.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares the name and the exports of a module (JLS 13.3). */
final class ModuleRules {
    private static final Set<Use> POSSIBLE = Set.of(Use.NAME, Use.LOAD, Use.REQUIRE);

    private ModuleRules() {}

    static void compare(Release before, Release after, Findings findings) {
        String was = before.contents.module;
        String is = after.contents.module;
        if (is == null || after.contents.unread.contains("module-info")) {
            return;
        }
        if (was != null && !was.equals(is)) {
            Breakage breakage = new Breakage().note("now " + is).breaks(Use.REQUIRE);
            findings.add(new Change(Verb.CHANGED, "module", was, null, breakage).judge(POSSIBLE, POSSIBLE, false));
        }
        Map<String, List<String>> packages = new HashMap<>();
        for (Type type : before.contents.types.values()) {
            String name = type.packageName();
            if (type.isApi && after.type(type.name) != null && before.exports(name) != after.exports(name)) {
                packages.computeIfAbsent(name, key -> new ArrayList<>()).add(type.name);
            }
        }
        packages.forEach((name, classes) -> {
            Breakage breakage = new Breakage();
            if (after.exports(name)) {
                breakage.note("now exported");
            } else if (was == null) {
                // The clients of a plain jar are mostly on the class path, where exports mean nothing.
                breakage.note("not exported by the new module").breaks(Use.REQUIRE);
            } else {
                breakage.note("no longer exported").unlinks(Use.LOAD).refuses(Use.NAME);
            }
            Change change = new Change(Verb.CHANGED, "package", name, null, breakage)
                    .judge(POSSIBLE, POSSIBLE, before.isInternal(name));
            if (breakage.source.contains(Use.NAME)) {
                classes.forEach(className -> change.about(Role.USED, className, null));
            }
            findings.add(change);
        });
    }
}
