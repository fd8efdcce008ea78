package io.jarquet.cli.internal.status;

import static io.jarquet.cli.internal.status.CensusText.line;

import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.HistoryEntry;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.Outdated;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.queries.internal.lock.CorpusFiles;
import io.jarquet.queries.internal.render.TerminalText;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What {@code info} prints. */
public final class InfoText {
    private static final String TABLE_ROW = "%-26s %15s %10s %6s%n";
    private static final int HISTORY_LINES = 20;

    private InfoText() {}

    /** Takes the line on the index, if there is one. */
    public static String of(Storage storage, Manifest manifest, String index) {
        Snapshot snapshot = new Snapshot(storage, manifest.tables());
        Census census = Census.of(snapshot);
        StringBuilder text = new StringBuilder()
                .append(line("Dataset", Words.shellWord(storage.name()) + ", " + Words.extent(manifest)))
                .append(line("Format", "version " + manifest.formatVersion() + ", commit " + manifest.commit()))
                .append(line("Corpus", CorpusFiles.of(snapshot).digest().toString()))
                .append(index)
                .append(CensusText.of(census))
                .append(AgeText.of(Outdated.of(manifest, snapshot)));
        if (census.orphans() > 0) {
            text.append(line(
                    "Unused",
                    Words.count(census.orphans(), "class", "classes")
                            + " in no archive: hidden from queries, counted below, dropped by compact"));
        }
        String limits = manifest.options().limits().entrySet().stream()
                .map(limit -> "--" + limit.getKey() + " " + limit.getValue())
                .collect(Collectors.joining(" "));
        text.append(line("Limits", TerminalText.escape(limits))).append(System.lineSeparator());
        appendTables(text, manifest);
        appendHistory(text.append(System.lineSeparator()), manifest.history());
        return text.toString();
    }

    private static void appendTables(StringBuilder text, Manifest manifest) {
        text.append(TABLE_ROW.formatted("Table", "Rows", "Size", "Files"));
        manifest.tables()
                .forEach((table, files) -> text.append(TABLE_ROW.formatted(
                        table,
                        Words.number(manifest.rows(table)),
                        Words.bytes(files.stream().mapToLong(DataFile::bytes).sum()),
                        Words.number(files.size()))));
        for (String table : manifest.absentTables()) {
            boolean skipped = manifest.options().skippedTables().contains(table);
            text.append("%-26s %15s%s%n"
                    .formatted(
                            table,
                            skipped ? "skipped" : "absent",
                            skipped ? "" : "  (newer than this dataset; scan into a new one to have it)"));
        }
    }

    private static void appendHistory(StringBuilder text, List<HistoryEntry> history) {
        int earlier = Math.max(0, history.size() - HISTORY_LINES);
        text.append(earlier == 0 ? "History" : "History (" + earlier + " earlier lines are in dataset.json)")
                .append(System.lineSeparator());
        long scanId =
                history.stream().limit(earlier).filter(HistoryEntry::isScan).count();
        for (HistoryEntry entry : history.subList(earlier, history.size())) {
            String what = entry.command();
            if (!entry.paths().isEmpty()) {
                what += String.format(
                        Locale.ROOT,
                        " %s: %,d added, %,d changed, %,d pruned",
                        String.join(" ", entry.paths().keySet()),
                        entry.added(),
                        entry.changed(),
                        entry.pruned());
            }
            if (entry.isScan()) {
                what += " (scan " + ++scanId + ")";
            }
            text.append(TerminalText.escape("%s  %s  %s%s"
                            .formatted(
                                    entry.startedAt(),
                                    entry.extractorVersion(),
                                    what,
                                    entry.finished() ? "" : " (not finished)")))
                    .append(System.lineSeparator());
        }
    }
}
