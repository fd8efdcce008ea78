package io.jarquet.spark.internal.command;

import io.jarquet.cli.internal.command.ScanArguments;
import io.jarquet.cli.internal.status.ScanSummaryText;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.extract.internal.scan.ScanJob;
import io.jarquet.extract.internal.scan.ScanResult;
import io.jarquet.schema.JarquetException;
import io.jarquet.spark.internal.driver.SparkDelegate;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The scan, on Spark. */
@Command(
        name = "jarquet-job.jar",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = {
            "Reads archives and class files into a dataset, or brings one up to date, as a Spark job.",
            "Only new and changed files are read, so the same command also resumes a job that was stopped."
        },
        footer = {
            "",
            "Every executor must reach PATH and DATASET by the same name. --threads is the number of cores that the work is split for; by default Spark is asked.",
            "",
            "Examples:",
            "  spark-submit jarquet-job.jar hdfs:///mirror -o hdfs:///corpus",
            "  spark/local-cluster ~/.m2/repository -o corpus"
        })
public final class JobCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final SparkConf conf;

    @Mixin
    private final ScanArguments arguments = new ScanArguments();

    public JobCommand(Terminal terminal, SparkConf conf) {
        this.terminal = terminal;
        this.conf = conf.clone()
                .setIfMissing("spark.app.name", "Jarquet")
                // What is shuffled is too little to keep a core waiting for a task that lies near it.
                .setIfMissing("spark.locality.wait", "0")
                // Kryo, which a cluster may have as its default, cannot read records.
                .set("spark.serializer", JavaSerializer.class.getName());
    }

    @Override
    public Integer call() {
        long started = System.nanoTime();
        Watcher watcher = new Watcher(terminal::complain);
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            spark.sc().addSparkListener(watcher);
            Locations locations = Locations.with(spark.hadoopConfiguration());
            Storage storage = locations.dataset(arguments.dataset());
            ScanResult result = new ScanJob(arguments.settings(locations), storage)
                    .runInRounds(new SparkDelegate(
                            spark, arguments.dataset(), arguments.threads(), terminal.err()::println));
            terminal.out().print(ScanSummaryText.shuffled(watcher.shuffledBytes()));
            arguments.summarize(terminal, result, storage, Duration.ofNanos(System.nanoTime() - started));
            arguments.suggest(terminal, result, storage);
            return arguments.exitCode(terminal, result);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            // Scala throws checked exceptions without declaring them.
            throw explained(e);
        }
    }

    private static JarquetException explained(Exception failure) {
        if (failure instanceof SparkException && failure.getCause() instanceof JarquetException cause) {
            return new JarquetException(String.valueOf(cause.getMessage()), failure);
        }
        String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new JarquetException(
                "Spark failed (%s); the rounds that were committed are kept, and the same command carries on"
                        .formatted(reason),
                failure);
    }
}
