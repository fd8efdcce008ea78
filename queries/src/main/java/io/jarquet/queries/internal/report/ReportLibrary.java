package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.script.Script;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.schema.JarquetException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The reports that come with Jarquet: the files {@code NAME.sql} in the resource folder {@code library}. */
public final class ReportLibrary {
    /** Sections in reading order. Any other follows these. */
    private static final List<String> SECTIONS =
            List.of("Corpus", "Versions", "Constant pool", "Members", "Code", "Attributes and features");

    private ReportLibrary() {}

    /** Returns every report by section, where those of the digest lead. */
    public static List<Report> all() {
        return files().stream()
                .map(ReportLibrary::builtIn)
                .sorted(Comparator.comparingInt((Report report) -> SECTIONS.contains(report.section())
                                ? SECTIONS.indexOf(report.section())
                                : SECTIONS.size())
                        .thenComparing(Report::section)
                        .thenComparing(report -> !report.isInDigest())
                        .thenComparing(Report::name))
                .toList();
    }

    public static List<Report> digest() {
        return all().stream().filter(Report::isInDigest).toList();
    }

    /** Returns the report with this name, or reads the user's own if this is the path of a file. */
    public static Report find(String nameOrFile) {
        if (isFile(nameOrFile)) {
            return ReportHeader.parse(nameOrFile, Script.read(Path.of(nameOrFile)));
        }
        List<String> files = files();
        if (!files.contains(nameOrFile + ".sql")) {
            throw new JarquetException("no report is named " + nameOrFile + suggestion(nameOrFile, files)
                    + "; `jarquet report --list` lists them");
        }
        return builtIn(nameOrFile + ".sql");
    }

    public static boolean isFile(String nameOrFile) {
        return nameOrFile.matches("(?is).*\\.sql") || nameOrFile.contains("/") || nameOrFile.contains("\\");
    }

    /** Reads a report from its text. Messages name {@code file} as its source. */
    public static Report parse(String file, String text) {
        return ReportHeader.parse(file, Script.parse(text, file));
    }

    private static Report builtIn(String file) {
        return parse(file, SqlResources.text(ReportLibrary.class, "library/" + file));
    }

    private static List<String> files() {
        return SqlResources.list(ReportLibrary.class, "library");
    }

    /** Suggests the names that hold the stems of most of the words that were typed. */
    private static String suggestion(String typed, List<String> files) {
        List<String> stems = Arrays.stream(typed.toLowerCase(Locale.ROOT).split("[^a-z]+"))
                .filter(word -> word.length() > 2)
                .map(word -> word.substring(0, Math.min(4, word.length())))
                .toList();
        List<String> names = files.stream()
                .map(file -> file.substring(0, file.length() - ".sql".length()))
                .filter(name -> stems.stream().anyMatch(name::contains))
                .sorted(Comparator.comparingLong(
                        name -> -stems.stream().filter(name::contains).count()))
                .limit(3)
                .toList();
        return names.isEmpty() ? "" : " (did you mean " + String.join(" or ", names) + "?)";
    }
}
