package io.jarquet.cli.internal.status;

import io.jarquet.dataset.internal.manifest.Census;
import java.util.Locale;
import java.util.stream.Collectors;

/** The lines that say what a dataset holds. */
final class CensusText {
    private CensusText() {}

    static String of(Census census) {
        long entries = census.classEntries();
        long distinct = census.liveClasses().size();
        double copies = entries == 0 ? 0 : 100.0 * (entries - distinct) / entries;
        long errors =
                census.errors().values().stream().mapToLong(Long::longValue).sum();
        String kinds = census.errors().entrySet().stream()
                .map(kind -> line(
                        "", Words.number(kind.getValue()) + " " + kind.getKey().label()))
                .collect(Collectors.joining());
        return line("Archives", Words.number(census.archives()))
                + (census.poms() == 0 ? "" : line("POMs", Words.number(census.poms())))
                + line(
                        "Classes",
                        String.format(
                                Locale.ROOT,
                                "%,d entries, %,d distinct (%.1f%% are copies)",
                                entries,
                                distinct,
                                copies))
                + line("Errors", errors == 0 ? "none" : Words.number(errors) + ", by kind:")
                + kinds;
    }

    static String line(String label, String text) {
        return "%-10s%s%n".formatted(label, text);
    }
}
