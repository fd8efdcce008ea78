package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Change.Role;
import io.jarquet.catalog.internal.compatibility.Change.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The changes between two releases, and what could not be judged. */
final class Findings {
    private final List<Change> changes = new ArrayList<>();
    private final List<Subject> doubts = new ArrayList<>();
    private final Map<String, Change> losses = new HashMap<>();
    private final Map<String, List<String>> keepers = new HashMap<>();

    void add(Change change) {
        changes.add(change);
    }

    void doubt(Subject subject) {
        doubts.add(subject);
    }

    /** Adds the change by which a class no longer has a member. */
    void addLoss(Change change, String className, Member member) {
        add(change);
        losses.put(className + "." + member.key(), change);
    }

    /** Notes that a subclass now declares what it inherited, so that a reference through it survives such a loss. */
    void keep(String className, Member member, String subclass) {
        keepers.computeIfAbsent(className + "." + member.key(), key -> new ArrayList<>())
                .add(subclass);
    }

    void write(Pair pair, Consumer<List<@Nullable Object>> rows) {
        losses.forEach((key, change) ->
                keepers.getOrDefault(key, List.of()).forEach(subclass -> change.about(Role.KEPT, subclass, null)));
        changes.sort(Change.ORDER);
        for (int i = 0; i < changes.size(); i++) {
            changes.get(i).write(pair, i + 1, rows);
        }
        doubts.forEach(doubt -> Change.write(pair, 0, doubt, rows));
    }
}
