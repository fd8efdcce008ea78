package io.jarquet.catalog.internal.compatibility;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An archive's classes in their hierarchy. */
final class Release {
    private static final Pattern INTERNAL_PACKAGE =
            Pattern.compile("(^|/)(internals?|experimental|incubator|incubating)(/|$)");

    /** No real class is nested more deeply, but a forged one may be its own outer class. */
    private static final int MOST_OUTER_CLASSES = 16;

    final Contents contents;
    final Hierarchy hierarchy;

    /** The release's own places, each after its parents. */
    final List<Place> places = new ArrayList<>();

    private final Set<Place> open = new HashSet<>();

    Release(Contents contents, Hierarchy hierarchy) {
        this.contents = contents;
        this.hierarchy = hierarchy;
        contents.placeIds.values().stream()
                .map(hierarchy::at)
                .filter(Objects::nonNull)
                .forEach(places::add);
        places.sort(Comparator.comparingInt(place -> place.rank));
        for (int i = places.size() - 1; i >= 0; i--) {
            Place place = places.get(i);
            if (open.contains(place) || ownType(place).isExtensible()) {
                open.add(place);
                open.addAll(place.parents);
            }
        }
    }

    @Nullable
    Type type(String name) {
        return contents.types.get(name);
    }

    /** Returns null for a place outside the release. */
    @Nullable
    Type typeAt(Place place) {
        Long id = contents.placeIds.get(place.name);
        return id != null && id == place.id ? type(place.name) : null;
    }

    Type ownType(Place place) {
        return Objects.requireNonNull(typeAt(place));
    }

    /** Returns null unless the name is that of a public class, of a supertype of one, or is in a signature. */
    @Nullable
    Place place(String name) {
        Long id = contents.placeIds.get(name);
        return id == null ? hierarchy.named(name) : hierarchy.at(id);
    }

    boolean isSubclass(String name, String supertype) {
        Place place = place(name);
        return name.equals(supertype) || (place != null && hierarchy.contains(place.supertypes, supertype));
    }

    /** Returns whether a client can have a subtype of it, perhaps only through another class. */
    boolean isOpen(Place place) {
        return open.contains(place);
    }

    /** Returns whether the place is one of the release's classes that no client can name. */
    boolean isHidden(Place place) {
        return !place.isVisible() && typeAt(place) != null;
    }

    /** Returns a class, and the hidden classes whose members it offers as its own, as far as they pass a test. */
    List<Place> holders(Place place, Predicate<Place> test) {
        List<Place> found = new ArrayList<>(List.of(place));
        Set<Place> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            for (Place parent : found.get(i).parents) {
                if (isHidden(parent) && test.test(parent) && seen.add(parent)) {
                    found.add(parent);
                }
            }
        }
        return found;
    }

    /** Returns a class and those that enclose it, from the inside out. */
    List<Type> withOuter(Type type) {
        List<Type> found = new ArrayList<>();
        for (Type next = type; next != null && found.size() <= MOST_OUTER_CLASSES; ) {
            found.add(next);
            next = next.outerName == null ? null : type(next.outerName);
        }
        return found;
    }

    boolean exports(String packageName) {
        return contents.module == null || contents.exports.contains(packageName);
    }

    boolean isInternal(Type type) {
        return isInternal(type.packageName()) || withOuter(type).stream().anyMatch(each -> each.isMarked);
    }

    boolean isInternal(String packageName) {
        Type info = type(packageName + "/package-info");
        return !exports(packageName) || INTERNAL_PACKAGE.matcher(packageName).find() || (info != null && info.isMarked);
    }

    /** Returns the supertypes of public classes that are nowhere to be found. */
    Set<String> missingSupertypes() {
        Set<String> missing = new TreeSet<>();
        Set<Place> seen = new HashSet<>(places.stream().filter(Place::isVisible).toList());
        for (Deque<Place> next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
            Place place = next.remove();
            if (place.isMissing()) {
                missing.add(place.name);
            }
            place.parents.stream().filter(seen::add).forEach(next::add);
        }
        return missing;
    }
}
