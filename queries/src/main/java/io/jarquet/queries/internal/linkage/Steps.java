package io.jarquet.queries.internal.linkage;

import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.script.Script;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.internal.report.Report;
import java.util.List;
import java.util.stream.Stream;

/** The SQL files of which the questions are put together. */
final class Steps {
    private Steps() {}

    static String of(String... names) {
        return Stream.of(names)
                .map(name -> SqlResources.text(Steps.class, "steps/" + name + ".sql"))
                .collect(joining());
    }

    static Report report(String name, String question, String counts, String sql) {
        return new Report(name, question, counts, "", List.of(), null, null, false, true, Script.own(sql));
    }
}
