package io.jarquet.maven.internal.osv;

import io.jarquet.maven.internal.coordinates.Versions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One element of {@code affected[].ranges}, evaluated as the specification's section "Evaluation" says. */
record Range(String type, List<Event> events) {
    enum Kind {
        INTRODUCED,
        FIXED,
        LAST_AFFECTED,
        LIMIT
    }

    record Event(Kind kind, String version) {
        boolean isBeforeAll() {
            return kind == Kind.INTRODUCED && version.equals("0");
        }

        boolean isAfterAll() {
            return kind == Kind.LIMIT && version.contains("*");
        }
    }

    boolean isOfCommits() {
        return type.equals("GIT");
    }

    /** Returns whether it has a start before every version, and no end. */
    boolean holdsEveryVersion() {
        return !isOfCommits()
                && events.stream().anyMatch(Event::isBeforeAll)
                && events.stream().allMatch(event -> event.isBeforeAll() || event.isAfterAll());
    }

    Verdict judge(String version) {
        if (holdsEveryVersion()) {
            return Verdict.AFFECTED;
        }
        return order(version)
                .map(order -> isBeforeLimits(version, order) && isInside(version, order)
                        ? Verdict.AFFECTED
                        : Verdict.UNAFFECTED)
                .orElse(Verdict.UNKNOWN);
    }

    /** Returns the fixed versions above this one. */
    Stream<String> fixesAfter(String version) {
        return order(version).stream()
                .flatMap(order -> events.stream()
                        .filter(event -> event.kind == Kind.FIXED && order.compare(event.version, version) > 0)
                        .map(Event::version));
    }

    /** Returns nothing if the version cannot be placed among the events. */
    private Optional<Comparator<String>> order(String version) {
        if (events.stream().noneMatch(event -> event.kind == Kind.INTRODUCED)) {
            return Optional.empty();
        } else if (type.equals("ECOSYSTEM")) {
            return Optional.of(Versions.ORDER);
        }
        boolean semantic = type.equals("SEMVER")
                && SemanticVersion.isValid(version)
                && events.stream().allMatch(event -> event.isAfterAll() || SemanticVersion.isValid(event.version));
        return semantic ? Optional.of(SemanticVersion.ORDER) : Optional.empty();
    }

    private boolean isBeforeLimits(String version, Comparator<String> order) {
        List<Event> limits =
                events.stream().filter(event -> event.kind == Kind.LIMIT).toList();
        return limits.isEmpty()
                || limits.stream().anyMatch(limit -> limit.isAfterAll() || order.compare(version, limit.version) < 0);
    }

    private boolean isInside(String version, Comparator<String> order) {
        List<Event> timeline = events.stream()
                .filter(event -> event.kind != Kind.LIMIT)
                .sorted(Comparator.comparing((Event event) -> !event.isBeforeAll())
                        .thenComparing(Event::version, order)
                        // A last affected version ends its interval just after that version.
                        .thenComparing(event -> event.kind == Kind.LAST_AFFECTED))
                .toList();
        boolean inside = false;
        for (Event event : timeline) {
            int position = event.isBeforeAll() ? 1 : order.compare(version, event.version);
            if (event.kind == Kind.LAST_AFFECTED ? position > 0 : position >= 0) {
                inside = event.kind == Kind.INTRODUCED;
            }
        }
        return inside;
    }
}
