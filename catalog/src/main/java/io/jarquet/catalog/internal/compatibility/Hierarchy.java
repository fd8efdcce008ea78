package io.jarquet.catalog.internal.compatibility;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of a {@code graph_above}, in which the catalog has already decided which class each name means. */
final class Hierarchy {
    private final Map<Long, Place> places = new LinkedHashMap<>();
    private final Map<String, Place> defaults = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    private record Edge(Place child, long parentId) {}

    private record Visit(Place place, Iterator<Place> parents) {}

    Hierarchy(Source source, String table) {
        List<Edge> edges = new ArrayList<>();
        String query = "SELECT place_id, name, class_id, access_flags, is_default, parent_id FROM " + table
                + " ORDER BY place_id, ordinal";
        Values.forEach(source, query, row -> {
            Place read = new Place(row.id(), row.text(), row.optionalNumber(), row.optionalNumber());
            Place place = Objects.requireNonNullElse(places.putIfAbsent(read.id, read), read);
            if (row.truth()) {
                defaults.put(place.name, place);
            }
            Number parent = row.optionalNumber();
            if (parent != null) {
                edges.add(new Edge(place, parent.longValue()));
            }
        });
        edges.forEach(edge -> edge.child.parents.add(Objects.requireNonNull(places.get(edge.parentId))));
        gatherSupertypes();
    }

    /** Finishes each place after its parents, on a stack of its own, since a chain may be deeper than Java's. */
    private void gatherSupertypes() {
        Set<Place> seen = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        int finished = 0;
        for (Place start : places.values()) {
            if (seen.add(start)) {
                path.push(new Visit(start, start.parents.iterator()));
            }
            while (!path.isEmpty()) {
                Visit visit = path.element();
                if (!visit.parents.hasNext()) {
                    finish(path.pop().place, finished++);
                    continue;
                }
                Place parent = visit.parents.next();
                if (seen.add(parent)) {
                    path.push(new Visit(parent, parent.parents.iterator()));
                }
            }
        }
    }

    private void finish(Place place, int rank) {
        place.rank = rank;
        for (Place parent : place.parents) {
            place.supertypes.or(parent.supertypes);
            if (parent.isVisible()) {
                if (numbers.putIfAbsent(parent.name, names.size()) == null) {
                    names.add(parent.name);
                }
                place.supertypes.set(Objects.requireNonNull(numbers.get(parent.name)));
            }
        }
    }

    @Nullable
    Place at(long id) {
        return places.get(id);
    }

    /** Returns what a name means to an archive that has no such class. */
    @Nullable
    Place named(String name) {
        return defaults.get(name);
    }

    boolean contains(BitSet supertypes, String name) {
        Integer number = numbers.get(name);
        return number != null && supertypes.get(number);
    }

    List<String> names(BitSet supertypes) {
        return supertypes.stream().mapToObj(names::get).sorted().toList();
    }

    /** Returns the places that some of a place's supertypes are. */
    List<Place> find(Place start, BitSet supertypes) {
        List<Place> found = new ArrayList<>();
        Set<Place> seen = new HashSet<>(List.of(start));
        for (Deque<Place> next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
            Place place = next.remove();
            if (contains(supertypes, place.name)) {
                found.add(place);
            }
            if (place.supertypes.intersects(supertypes)) {
                place.parents.stream().filter(seen::add).forEach(next::add);
            }
        }
        return found;
    }
}
