package io.jarquet.spark.internal.driver;

import io.jarquet.cli.internal.status.Words;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.extract.internal.scan.Delegate;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.walk.PortableFile;
import io.jarquet.spark.internal.task.Allotment;
import io.jarquet.spark.internal.task.Share;
import io.jarquet.spark.internal.task.ShareWriter;
import io.jarquet.spark.internal.task.Site;
import io.jarquet.spark.internal.task.Survey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Has Spark read each round of a scan. Closing it stops Spark, so that no task outlives the writer's lock. */
public final class SparkDelegate implements Delegate {
    /** The Spark property that fixes the bytes of input in each round. */
    private static final String ROUND_SIZE = "spark.jarquet.roundSize";

    private static final String CHANGED =
            "it changed, or could not be read, between the job's two readings; scan again";

    private final JavaSparkContext spark;
    private final String dataset;
    private final Storage storage;
    private final @Nullable Integer fixedCores;
    private final long fixedRoundBytes;
    private final Consumer<String> progress;
    private final Broadcast<SerializableConfiguration> hadoop;
    private final FaultyClasses faultyClasses;
    private int rounds;

    /**
     * Prepares to write a dataset, named by a path or URI.
     *
     * @param cores the tasks that run at once, or null to ask Spark
     * @param progress takes a line as each step starts
     */
    public SparkDelegate(JavaSparkContext spark, String dataset, @Nullable Integer cores, Consumer<String> progress) {
        this.spark = spark;
        this.dataset =
                Locations.local(dataset).map(path -> path.toUri().toString()).orElse(dataset);
        this.storage = Locations.with(spark.hadoopConfiguration()).dataset(dataset);
        this.fixedCores = cores;
        this.fixedRoundBytes = spark.getConf().getSizeAsBytes(ROUND_SIZE, 0);
        this.progress = progress;
        this.hadoop = spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
        this.faultyClasses = new FaultyClasses(storage);
    }

    @Override
    public boolean isFull(int files, long bytes) {
        return Sizing.isFull(files, bytes, fixedRoundBytes > 0 ? fixedRoundBytes : Sizing.roundBytes(rounds, cores()));
    }

    /** Each repeat gives up on at least one more file, so there is a last one. */
    @Override
    public Written write(List<InputFile> files, Manifest latest) {
        rounds++;
        Round round = new Round(spark, new Site(hadoop, dataset, latest.readingOptions()), latest, cores());
        List<Share> shares = new ArrayList<>(Sizing.split(files, round.cores()).stream()
                .map(run -> new Share(run.stream().map(PortableFile::of).toList()))
                .toList());
        step("hashing the classes of " + Words.count(files.size(), "file", "files") + ", in "
                + Words.count(shares.size(), "task", "tasks"));
        List<Survey> surveys = new ArrayList<>(round.survey(shares));
        while (true) {
            List<Allotment> allotments = round.allot(surveys);
            step("writing rows");
            List<ShareWriter.Result> results = round.write(shares, allotments);
            if (results.stream().allMatch(result -> result.changed().isEmpty())) {
                delete(surveys);
                return finish(round, results, allotments.get(allotments.size() - 1));
            }
            surveyAgain(round, shares, surveys, results);
        }
    }

    @Override
    public void close() {
        spark.stop();
    }

    private Written finish(Round round, List<ShareWriter.Result> results, Allotment last) {
        List<DataFile> staged = new ArrayList<>();
        results.forEach(result -> staged.addAll(result.files()));
        step("committing");
        staged.addAll(faultyClasses.report(round, staged));
        return new Written(staged, last.endArchiveId(), last.endClassId());
    }

    /** Replaces each share that has a changed file, and its survey. */
    private void surveyAgain(Round round, List<Share> shares, List<Survey> surveys, List<ShareWriter.Result> results) {
        List<Integer> stale = new ArrayList<>();
        for (int share = 0; share < shares.size(); share++) {
            if (!results.get(share).changed().isEmpty()) {
                stale.add(share);
                shares.set(share, giveUp(shares.get(share), results.get(share).changed()));
            }
        }
        step("some files have changed; hashing again without them");
        List<Survey> fresh = round.survey(stale.stream().map(shares::get).toList());
        for (int i = 0; i < stale.size(); i++) {
            surveys.set(stale.get(i), fresh.get(i));
        }
    }

    /** Makes these files rows of {@code unreadable_file}, which the next scan tries again. */
    private static Share giveUp(Share share, BitSet places) {
        List<PortableFile> files = new ArrayList<>(share.files());
        places.stream().forEach(place -> {
            PortableFile file = files.get(place);
            var content = new InputFile.Unreadable(CHANGED);
            files.set(
                    place, PortableFile.of(new InputFile(file.root(), file.path(), file.kind(), 0, null, 0, content)));
        });
        return new Share(files);
    }

    private void delete(List<Survey> surveys) {
        try {
            for (Survey survey : surveys) {
                storage.delete(survey.path());
            }
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
    }

    /** Executors come and go, so this is asked anew each time. */
    private int cores() {
        return fixedCores == null ? spark.defaultParallelism() : fixedCores;
    }

    private void step(String what) {
        String line = "Round " + rounds + ": " + what;
        spark.setJobDescription(line);
        progress.accept(line);
    }
}
