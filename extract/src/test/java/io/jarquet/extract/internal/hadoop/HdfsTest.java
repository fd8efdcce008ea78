package io.jarquet.extract.internal.hadoop;

import static io.jarquet.extract.Inputs.writeJar;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.Scan;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name node and a data node on loopback. */
class HdfsTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void scansFromAndIntoHdfsGiveTheRowsOfLocalScans() throws IOException {
        Path in = folder.toRealPath().resolve("in");
        Path local = folder.resolve("local");
        Path copy = folder.resolve("copy");
        Corpora.writeVaried(in);
        Scan.of(List.of(in)).into(local).run();

        try (MiniDFSCluster cluster = start()) {
            FileSystem hdfs = cluster.getFileSystem();
            String top = hdfs.getUri().toString();
            URI dataset = URI.create(top + "/data%20set");
            Storage storage = new Locations().dataset(top + "/data set");
            Scan scan = Scan.ofUris(List.of(URI.create(top + in.toUri().getRawPath())))
                    .into(dataset)
                    .prune(true);
            upload(in, hdfs);

            scan.run();
            assertThat(Corpora.rowsWithout(top, storage)).isEqualTo(DatasetRows.of(local));

            upload(writeJar(in.resolve("app.war"), 8), hdfs);
            Files.delete(in.resolve("large.jar"));
            hdfs.delete(onHdfs(in.resolve("large.jar")), false);
            Scan.of(List.of(in)).into(local).prune(true).run();

            scan.run();
            assertThat(Compaction.run(storage).droppedClasses()).isEqualTo(9 * 16 + 1);
            assertThat(Corpora.rowsWithout(top, storage)).isEqualTo(DatasetRows.of(local));

            hdfs.copyToLocalFile(false, new org.apache.hadoop.fs.Path(dataset), onHdfs(copy), true);
        }

        Scan.of(List.of(writeJar(folder.resolve("more.jar"), 1, 9))).into(copy).run();
        DatasetRows.assertSoundAndTidy(copy);
        assertThat(DatasetRows.raw(copy, "classes"))
                .hasSize(DatasetRows.of(local).get("classes").size() + 1);
    }

    private MiniDFSCluster start() throws IOException {
        var configuration = new Configuration();
        // A file then has several blocks, and closing one does not wait for the data node's report.
        configuration.set("dfs.blocksize", "3m");
        configuration.setInt("dfs.namenode.file.close.num-committed-allowed", 1);
        return new MiniDFSCluster.Builder(
                        configuration, folder.resolve("cluster").toFile())
                .numDataNodes(1)
                .build();
    }

    /** Gives the files the same paths and times on HDFS. */
    private static void upload(Path tree, FileSystem hdfs) throws IOException {
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (OutputStream out = hdfs.create(onHdfs(file))) {
                    Files.copy(file, out);
                }
                hdfs.setTimes(onHdfs(file), Files.getLastModifiedTime(file).toMillis(), -1);
            }
        }
    }

    private static org.apache.hadoop.fs.Path onHdfs(Path file) {
        return new org.apache.hadoop.fs.Path(file.toString());
    }
}
