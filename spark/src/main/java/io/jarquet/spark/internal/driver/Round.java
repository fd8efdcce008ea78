package io.jarquet.spark.internal.driver;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.spark.internal.task.Allotment;
import io.jarquet.spark.internal.task.Election;
import io.jarquet.spark.internal.task.Share;
import io.jarquet.spark.internal.task.ShareWriter;
import io.jarquet.spark.internal.task.Site;
import io.jarquet.spark.internal.task.Survey;
import io.jarquet.spark.internal.task.Surveyor;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * The Spark jobs that read one round's files:
 *
 * <ol>
 *   <li>A task for each share surveys its classes, and the driver allots it a range of ids.
 *   <li>The digests are shuffled, with those of the dataset, and each gets one winner. The losses are shuffled back.
 *   <li>A task for each share reads it again, and writes its rows and the classes that it won.
 * </ol>
 *
 * <p>Every attempt at a task stages files of its own, and only those of the one result that Spark accepts are used. So
 * a failed, repeated or speculative task leaves nothing but staged files, which the writer deletes.
 *
 * <p>The lambdas run on executors, and must capture no {@code Round}.
 */
record Round(JavaSparkContext spark, Site site, Manifest latest, int cores) {
    List<Survey> survey(List<Share> shares) {
        Site site = this.site;
        return oneToATask(shares).map(share -> Surveyor.run(site, share)).collect();
    }

    List<Allotment> allot(List<Survey> surveys) {
        List<Allotment> allotments = new ArrayList<>();
        long archiveId = latest.nextArchiveId();
        long classId = latest.nextClassId();
        for (Survey survey : surveys) {
            var allotment = new Allotment(allotments.size(), survey, archiveId, classId);
            allotments.add(allotment);
            archiveId = allotment.endArchiveId();
            classId = allotment.endClassId();
        }
        return allotments;
    }

    /** Returns a result for each share, in their order. */
    List<ShareWriter.Result> write(List<Share> shares, List<Allotment> allotments) {
        Site site = this.site;
        // A small integer is its own hash, so a share's losses land in the partition of its number.
        JavaRDD<long[]> losses = elect(allotments)
                .partitionBy(new HashPartitioner(shares.size()))
                .values();
        return oneToATask(shares)
                .zip(oneToATask(allotments))
                .zipPartitions(losses, (own, lost) -> {
                    Tuple2<Share, Allotment> task = own.next();
                    return List.of(ShareWriter.run(site, task._1(), task._2(), lost))
                            .iterator();
                })
                .collect();
    }

    private JavaPairRDD<Integer, long[]> elect(List<Allotment> allotments) {
        Site site = this.site;
        long surveyed = allotments.stream()
                .mapToLong(allotment -> allotment.survey().classes())
                .sum();
        int districts = Sizing.districts(surveyed + latest.rows("classes"), cores);
        JavaPairRDD<Integer, Election.Claims> claims =
                oneToATask(allotments).flatMapToPair(allotment -> Election.claimsOf(site, allotment, districts));
        if (surveyed > 0 && latest.rows("classes") > 0) {
            claims = claims.union(
                    spread(latest.files("classes")).flatMapToPair(file -> Election.claimsOf(site, file, districts)));
        }
        return claims.partitionBy(new HashPartitioner(districts)).values().mapPartitionsToPair(Election::decide);
    }

    JavaRDD<DataFile> spread(List<DataFile> files) {
        return spark.parallelize(files, Sizing.readers(files.size(), cores));
    }

    private <T> JavaRDD<T> oneToATask(List<T> values) {
        return spark.parallelize(values, values.size());
    }
}
