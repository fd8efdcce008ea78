package io.jarquet.catalog.internal.compatibility;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A class that both releases have. It works out which members may differ, so that only those are resolved. */
final class Survivor {
    final Upgrade upgrade;
    final Place oldPlace;
    final Place newPlace;
    final Type was;
    final Type now;
    final BitSet lost;
    final BitSet gained;

    /** The supertypes that this class itself lost or gained. One that a public parent did is that parent's matter. */
    private final List<Place> dropped;

    private final List<Place> adopted;

    /** Whether it inherits in another way, so that any member may differ. */
    private final boolean isReshaped;

    private final List<Member> differing = new ArrayList<>();

    /** Whether this class or a hidden one above it differs. */
    private final boolean isTouched;

    private final Map<String, Member> suspects = new LinkedHashMap<>();

    Survivor(Upgrade upgrade, Place oldPlace, Place newPlace) {
        this.upgrade = upgrade;
        this.oldPlace = oldPlace;
        this.newPlace = newPlace;
        was = upgrade.before.ownType(oldPlace);
        now = upgrade.after.ownType(newPlace);
        lost = without(oldPlace.supertypes, newPlace.supertypes);
        gained = without(newPlace.supertypes, oldPlace.supertypes);
        isReshaped = !Objects.equals(was.signature, now.signature)
                || !parents(upgrade.before, oldPlace).equals(parents(upgrade.after, newPlace));
        if (!was.equals(now)) {
            for (Member member : was.members()) {
                if (!member.equals(now.member(member.key()))) {
                    differing.add(member);
                }
            }
            for (Member member : now.members()) {
                if (was.member(member.key()) == null) {
                    differing.add(member);
                }
            }
        }
        isTouched = isReshaped
                || !differing.isEmpty()
                || newPlace.parents.stream().anyMatch(parent -> upgrade.after.isHidden(parent) && isTouched(parent));

        BitSet ownLost = (BitSet) lost.clone();
        BitSet ownGained = (BitSet) gained.clone();
        for (Place parent : newPlace.parents) {
            Survivor above = upgrade.survivor(parent.name);
            if (above != null && above.isApi() && oldPlace.parents.contains(above.oldPlace)) {
                ownLost.andNot(above.lost);
                ownGained.andNot(above.gained);
            }
        }
        dropped = find(upgrade.before, oldPlace, ownLost);
        adopted = find(upgrade.after, newPlace, ownGained);
    }

    boolean isApi() {
        return was.isApi && now.isApi;
    }

    private static BitSet without(BitSet these, BitSet others) {
        BitSet rest = (BitSet) these.clone();
        rest.andNot(others);
        return rest;
    }

    private static List<String> parents(Release release, Place place) {
        return place.parents.stream()
                .map(parent -> release.isHidden(parent) + parent.name)
                .toList();
    }

    private boolean isTouched(Place place) {
        Survivor survivor = upgrade.survivor(place.name);
        return survivor == null || survivor.isTouched;
    }

    private List<Place> find(Release release, Place place, BitSet supertypes) {
        if (!isApi() || supertypes.isEmpty()) {
            return List.of();
        }
        List<Place> found = release.hierarchy.find(place, supertypes);
        found.forEach(supertype -> upgrade.outside.want(release, supertype));
        return found;
    }

    /** Puts to the resolver all that the comparison will look up. */
    void ask() {
        if (isTouched) {
            gatherSuspects();
        }
        for (Collection<Member> members : List.of(suspects(), droppedMembers(), adoptedAbstractMethods())) {
            for (Member member : members) {
                upgrade.links.ask(upgrade.before, oldPlace, member);
                upgrade.links.ask(upgrade.after, newPlace, member);
            }
        }
    }

    private void gatherSuspects() {
        for (Place holder : upgrade.after.holders(newPlace, this::isTouched)) {
            Survivor survivor = upgrade.survivor(holder.name);
            if (survivor == null || survivor.isReshaped) {
                suspectAll(upgrade.before, oldPlace);
                suspectAll(upgrade.after, newPlace);
                return;
            }
            suspect(holder, survivor.differing);
        }
    }

    private void suspectAll(Release release, Place place) {
        for (Place holder : release.holders(place, any -> true)) {
            suspect(holder, release.ownType(holder).members());
        }
    }

    private void suspect(Place holder, Collection<Member> members) {
        boolean isOwn = holder.name.equals(now.name);
        for (Member member : members) {
            if (isOwn || (member.isVisible() && member.isInheritedFrom(holder))) {
                suspects.putIfAbsent(member.key(), member);
            }
        }
    }

    /** Returns one declaration of each member that may differ. */
    Collection<Member> suspects() {
        return suspects.values();
    }

    Collection<Member> droppedMembers() {
        return inherited(upgrade.before, dropped);
    }

    Collection<Member> adoptedAbstractMethods() {
        return inherited(upgrade.after, adopted).stream()
                .filter(member -> member.is(Modifier.ABSTRACT))
                .toList();
    }

    /** A suspect has its own row. */
    private Collection<Member> inherited(Release release, List<Place> supertypes) {
        Map<String, Member> members = new LinkedHashMap<>();
        for (Place supertype : supertypes) {
            for (Member member : upgrade.outside.inheritedFrom(release, supertype)) {
                if (!suspects.containsKey(member.key())) {
                    members.putIfAbsent(member.key(), member);
                }
            }
        }
        return members.values();
    }
}
