package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.status.FetchText;
import io.jarquet.cli.internal.status.ProgressDisplay;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.maven.Fetch;
import io.jarquet.maven.FetchSummary;
import io.jarquet.maven.internal.fetch.FetchJob;
import io.jarquet.maven.internal.fetch.FetchList;
import io.jarquet.maven.internal.fetch.FetchSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fetch",
        sortOptions = false,
        customSynopsis = "jarquet fetch LIST -o FOLDER [OPTION...]",
        description = {
            "Downloads jars, with their POMs, parents and BOMs, into Maven's layout.",
            "Files that are already there are kept, so the same command also resumes a fetch that was stopped."
        },
        footer = {
            "",
            "Each line of LIST is one of:",
            "  junit:junit                    the latest release",
            "  junit:junit:4.13.2             that release",
            "  junit:junit:[4.12,5)           every release in a Maven range",
            "  junit:junit:4.13.2 sha256:HEX  that file alone, as `info --lock` prints it",
            "",
            "Examples:",
            "  jarquet fetch libraries.txt -o jars --with-dependencies",
            "  jarquet info corpus --lock | jarquet fetch - -o jars"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class FetchCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "LIST", description = "A file of coordinates, or - for standard input.")
    private Path list;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            required = true,
            description = "Where the files go. Required.")
    private Path folder;

    @Option(
            names = "--repository",
            paramLabel = "[ID::]URL",
            description = "Ask this repository in place of Maven's default. ID names a server in the settings, for its"
                    + " credentials. Repeat it for more.")
    private List<String> repositories = new ArrayList<>();

    @Option(
            names = "--versions",
            paramLabel = "latest|all",
            description = "Which of the versions that a line allows. The default is latest, but all of a range.")
    private Fetch.@Nullable Versions versions;

    @Option(names = "--with-dependencies", description = "Add what a project that depends on each artifact would get.")
    private boolean withDependencies;

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Maven settings with mirrors, proxies and credentials. The default is ~/.m2/settings.xml.")
    private @Nullable Path settings;

    FetchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        long started = System.nanoTime();
        FetchList wanted = list.toString().equals("-")
                ? FetchList.of("standard input", terminal.in().readAllBytes())
                : FetchList.read(list);
        FetchJob job =
                new FetchJob(wanted, new FetchSettings(folder, repositories, settings, versions, withDependencies));
        FetchSummary summary;
        try (var display = new ProgressDisplay(terminal.err(), terminal.isErrInteractive(), System::nanoTime)) {
            summary = job.run(progress -> display.show(elapsed -> FetchText.of(progress, elapsed)));
        }
        summary.warnings().forEach(warning -> terminal.complain("warning: " + warning));
        summary.failures().forEach(terminal::complain);
        terminal.out().print(FetchText.of(summary, folder, Duration.ofNanos(System.nanoTime() - started)));
        return summary.failures().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
