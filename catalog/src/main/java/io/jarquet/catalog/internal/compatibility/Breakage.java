package io.jarquet.catalog.internal.compatibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What differs in one class or member, and the uses that this breaks. */
final class Breakage {
    final List<String> notes = new ArrayList<>();
    final Set<Use> binary = EnumSet.noneOf(Use.class);
    final Set<Use> source = EnumSet.noneOf(Use.class);

    Breakage note(String note) {
        notes.add(note);
        return this;
    }

    /** Notes a flag or property that came or went, and returns whether it did. */
    boolean noteSwitch(boolean was, boolean is, String word) {
        if (was != is) {
            note((is ? "now " : "no longer ") + word);
        }
        return was != is;
    }

    /** Notes those of some names that others lack, and returns whether there are any. */
    boolean noteRest(String words, List<String> these, List<String> without) {
        Set<String> rest = new TreeSet<>(these);
        without.forEach(rest::remove);
        if (!rest.isEmpty()) {
            note(words + String.join(", ", rest));
        }
        return !rest.isEmpty();
    }

    /** Adds uses that no longer link. */
    Breakage unlinks(Use... uses) {
        Collections.addAll(binary, uses);
        return this;
    }

    Breakage unlinks(Set<Use> uses) {
        binary.addAll(uses);
        return this;
    }

    /** Adds uses that no longer compile. */
    Breakage refuses(Use... uses) {
        Collections.addAll(source, uses);
        return this;
    }

    Breakage refuses(Set<Use> uses) {
        source.addAll(uses);
        return this;
    }

    /** Adds a use that neither links nor compiles. */
    Breakage breaks(Use use) {
        return unlinks(use).refuses(use);
    }
}
