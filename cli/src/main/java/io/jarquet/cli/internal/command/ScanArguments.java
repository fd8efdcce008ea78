package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.status.ScanSummaryText;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.extract.internal.scan.Limit;
import io.jarquet.extract.internal.scan.ScanResult;
import io.jarquet.extract.internal.scan.ScanSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that a local scan and the Spark job have in common, and how they end either. */
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
public final class ScanArguments {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A folder to search, or a file to read, as a path or a URI.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DATASET",
            required = true,
            description = "The dataset, or a new or empty folder for one. Required.")
    private String dataset;

    @Option(names = "--include", paramLabel = "GLOB", description = "Read only files whose path below PATH matches.")
    private List<String> include = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Pass over files whose path below PATH matches.")
    private List<String> exclude = new ArrayList<>();

    @Option(names = "--prune", description = "Drop files that have gone. By default they are kept.")
    private boolean prune;

    @Option(names = "--allow-empty", description = "Let --prune drop a folder that now has no files at all.")
    private boolean allowEmpty;

    @Option(names = "--reread", description = "Also read again the files in which an older Jarquet found less.")
    private boolean reread;

    @Option(names = "--strict", description = "Exit with 3 if the dataset's errors table is not empty.")
    private boolean strict;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Workers. The default is one per core, if memory allows.")
    private @Nullable Integer threads;

    @Option(
            names = "--skip",
            paramLabel = "TABLE",
            split = ",",
            description = "Leave detail tables, such as instructions, out of a new dataset.")
    private List<String> skip = new ArrayList<>();

    @Option(
            names = "--max-class-size",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The largest class. The default is 64M.")
    private @Nullable Long maxClassSize;

    @Option(
            names = "--max-inflated-size",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The most bytes inflated from one file. The default is 32G.")
    private @Nullable Long maxInflatedSize;

    @Option(
            names = "--max-nesting",
            paramLabel = "N",
            description = "Levels of archives in archives. The default is 8.")
    private @Nullable Long maxNesting;

    @Option(
            names = "--max-annotation-depth",
            paramLabel = "N",
            description = "Levels of annotation values. The default is 256.")
    private @Nullable Long maxAnnotationDepth;

    public String dataset() {
        return dataset;
    }

    public @Nullable Integer threads() {
        return threads;
    }

    /** Prints the warnings and the summary. */
    public void summarize(Terminal terminal, ScanResult result, Storage storage, Duration time) {
        result.warnings().forEach(terminal::complain);
        terminal.out().print(ScanSummaryText.of(result, storage.name(), prune, time));
        terminal.out().flush();
    }

    /** Ends the summary with what to do next. */
    public void suggest(Terminal terminal, ScanResult result, Storage storage) {
        terminal.out().print(ScanSummaryText.next(result, storage.name()));
        terminal.out().flush();
    }

    /** Returns the exit code of a complete scan, and explains it if it is not 0. */
    public int exitCode(Terminal terminal, ScanResult result) {
        if (strict && !result.census().errors().isEmpty()) {
            terminal.complain("--strict: the errors table is not empty");
            return ExitCode.STRICT;
        }
        return ExitCode.DONE;
    }

    public ScanSettings settings(Locations locations) {
        try {
            ScanSettings settings =
                    ScanSettings.of(paths.stream().map(locations::input).toList());
            settings.include(include);
            settings.exclude(exclude);
            settings.prune(prune);
            settings.allowEmpty(allowEmpty);
            settings.reread(reread);
            settings.skip(skip);
            if (threads != null) {
                settings.threads(threads);
            }
            limit(settings, Limit.CLASS_SIZE, maxClassSize);
            limit(settings, Limit.INFLATED_SIZE, maxInflatedSize);
            limit(settings, Limit.NESTING, maxNesting);
            limit(settings, Limit.ANNOTATION_DEPTH, maxAnnotationDepth);
            return settings;
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage());
        }
    }

    private static void limit(ScanSettings settings, Limit limit, @Nullable Long value) {
        if (value != null) {
            settings.limit(limit, value);
        }
    }
}
