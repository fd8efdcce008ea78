package io.jarquet.catalog.internal.compatibility;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The members of supertypes that were gained or lost, which may be the JDK's or another library's. */
final class OutsideMembers {
    private final Map<Long, List<Member>> members = new HashMap<>();

    void want(Release release, Place place) {
        if (release.typeAt(place) == null && !place.isMissing()) {
            members.putIfAbsent(place.id, new ArrayList<>());
        }
    }

    void read(Source source) {
        if (members.isEmpty()) {
            return;
        }
        String ids = members.keySet().stream().map(String::valueOf).collect(joining(", "));
        String query = "WITH wanted AS (FROM compared_graph WHERE ordinal = 0 AND place_id IN (" + ids
                + ")) FROM place_members('wanted') ORDER BY ALL";
        Values.forEach(
                source,
                query,
                row -> Objects.requireNonNull(members.get(row.id())).add(Member.bare(row)));
    }

    /** Returns what a place hands down to the classes of a client. */
    List<Member> inheritedFrom(Release release, Place place) {
        Type own = release.typeAt(place);
        Collection<Member> all = own == null ? members.getOrDefault(place.id, List.of()) : own.members();
        return all.stream()
                .filter(member -> member.isVisible() && member.isInheritedFrom(place))
                .toList();
    }
}
