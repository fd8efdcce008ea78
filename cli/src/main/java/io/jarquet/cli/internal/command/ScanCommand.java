package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.ProgressDisplay;
import io.jarquet.cli.internal.status.QuestionProgress;
import io.jarquet.cli.internal.status.ScanSummaryText;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.extract.internal.scan.ScanJob;
import io.jarquet.extract.internal.scan.ScanResult;
import io.jarquet.extract.internal.scan.ScanSettings;
import io.jarquet.queries.internal.output.OutputFile;
import io.jarquet.web.internal.page.HtmlReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "scan",
        sortOptions = false,
        customSynopsis = "jarquet scan PATH... -o DATASET [OPTION...]",
        description = {
            "Reads archives and class files into a dataset, or brings one up to date.",
            "Only new and changed files are read, so the same command also resumes a scan that was stopped."
        },
        footer = {
            "",
            "PATH and DATASET may be URIs that the Hadoop client knows, such as hdfs://. HADOOP_CONF_DIR names its configuration, and JARQUET_CLASSPATH the jars of a connector such as s3a.",
            "",
            "Examples:",
            "  jarquet scan ~/.m2/repository -o corpus --html report.html",
            "  jarquet scan lib app.war -o corpus --skip line_numbers,local_variables",
            "  jarquet scan /srv/mirror -o corpus --exclude '**/*-javadoc.jar' --prune",
            "  jarquet scan hdfs://namenode/mirror -o corpus"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class ScanCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private final ScanArguments arguments = new ScanArguments();

    @Option(names = "--html", paramLabel = "FILE", description = "Afterwards, write the reports as one HTML page.")
    private @Nullable Path html;

    @Option(names = "--no-index", description = "Leave the index as it is. `jarquet index` can make it later.")
    private boolean noIndex;

    @Mixin
    private final MemoryOptions memory = new MemoryOptions();

    ScanCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        long started = System.nanoTime();
        Address dataset = Address.parse(arguments.dataset());
        if (html != null) {
            OutputFile.check(dataset.local(), html);
        }
        Locations locations = new Locations();
        ScanSettings settings = arguments.settings(locations);
        Storage storage = locations.dataset(arguments.dataset());
        ScanJob job = new ScanJob(settings, storage);
        ProgressDisplay progress = new ProgressDisplay(terminal.err(), terminal.isErrInteractive(), System::nanoTime);
        ScanResult result;
        try (var unused = new GracefulStop(
                () -> {
                    job.stop();
                    progress.say("Stopping: committing the files that are finished.");
                },
                () -> {
                    job.abandon();
                    progress.say("Stopped without waiting for that. The dataset keeps its last commit.");
                })) {
            try (progress) {
                result = job.run(progress);
            }
            arguments.summarize(terminal, result, storage, Duration.ofNanos(System.nanoTime() - started));
            if (!result.complete()) {
                arguments.suggest(terminal, result, storage);
                return ExitCode.INTERRUPTED;
            }
        }
        if (!noIndex && dataset.local() == null) {
            terminal.out().print(IndexText.remote(dataset));
        } else if (!noIndex) {
            new Indexing(terminal, memory).runAfterWriting(dataset);
        }
        arguments.suggest(terminal, result, storage);
        if (html != null) {
            try (Database database = memory.open(dataset);
                    var unused = new QuestionProgress(terminal, database)) {
                HtmlReport.write(database, html, terminal::complain);
            }
            terminal.out().print(ScanSummaryText.page(html));
            terminal.out().flush();
        }
        return arguments.exitCode(terminal, result);
    }
}
