package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UriTest {
    private static final Map<String, byte[]> CLASSES = Javac.compile("class A {}");

    @TempDir
    Path folder;

    private Path in;
    private Path out;

    @BeforeEach
    void writeAJar() throws IOException {
        in = folder.resolve("in");
        out = folder.resolve("out");
        new Jar().addAll(CLASSES).writeTo(in.resolve("a.jar"));
    }

    @Test
    void plainPathsAndFileUrisLoadNoClassOfHadoops() throws Exception {
        Run run = inNewJvm("-Xlog:class+load", "scan", in, in.toUri(), "-o", out.toUri());

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("1 added", "org.apache.parquet.hadoop.ParquetFileWriter source");
        assertThat(run.out().lines()).noneMatch(line -> line.contains(" org.apache.hadoop."));
    }

    @Test
    void hadoopConfDirIsReadAndNothingIsLogged() throws Exception {
        Files.writeString(folder.resolve("core-site.xml"), """
                <configuration>
                  <property><name>fs.viewfs.mounttable.site.link./mounted</name><value>%s</value></property>
                </configuration>
                """.formatted(folder.toUri()));
        jarquet("scan", in, "-o", out);

        Run run = inNewJvm("-Xshare:auto", "scan", "viewfs://site/mounted/in", "-o", "viewfs://site/mounted/out");

        assertThat(run.err().lines()).allMatch(line -> line.contains("classes"));
        assertThat(run.out()).contains("0 added, 0 changed, 1 unchanged");
    }

    @Test
    void anUnknownSchemeIsNamed() {
        String complaint = "jarquet: hfds://host/x: no file system is known for 'hfds:'; correct the scheme,"
                + " or name the connector's jars in JARQUET_CLASSPATH";

        assertThat(jarquet("scan", "hfds://host/x", "-o", out).err().lines()).containsExactly(complaint);
        assertThat(jarquet("scan", in, "-o", "hfds://host/x").err().lines()).containsExactly(complaint);
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:1/a.jar, a web address is not a file system; download",
        "HTTPS://127.0.0.1:1/mirror, a web address is not a file system; download",
        "s3://bucket/mirror, write s3a://bucket/mirror",
        "s3n://bucket/mirror, write s3a://bucket/mirror",
        "s3a://bucket/mirror, the connector for 's3a:' is missing"
    })
    void anAddressThatCannotWorkGetsAdvice(String address, String advice) {
        for (Run run : List.of(
                jarquet("scan", address, "-o", out),
                jarquet("scan", in, "-o", address),
                jarquet("info", address),
                jarquet("index", address),
                jarquet("sql", address, "SELECT 1"),
                jarquet("report", address))) {
            ScanCommandTest.assertFails(run, advice);
            assertThat(run.err()).startsWith("jarquet: " + address + ": ").hasLineCount(1);
        }
    }

    @Test
    void aFileUriWithAHostIsRefused() {
        Run run = jarquet("scan", "file://srv/mirror", "-o", out);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("write file:///folder");
    }

    @Test
    void otherCommandsTakeAFileUri() {
        jarquet("scan", in, "-o", out);

        assertThat(jarquet("verify", out.toUri()).out()).startsWith(out + " is sound");
        assertThat(jarquet("compact", out.toUri()).out()).startsWith(out + " is already compact");
    }

    /** Runs with the launchers' options, and with the temporary folder as {@code HADOOP_CONF_DIR}. */
    private Run inNewJvm(String option, Object... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of(System.getProperty("jarquet.project"), "cli/src/main/dist/lib/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        List.of(args).forEach(arg -> command.add(arg.toString()));
        Path output = folder.resolve("stdout");
        Path errors = folder.resolve("stderr");
        var process =
                new ProcessBuilder(command).redirectOutput(output.toFile()).redirectError(errors.toFile());
        process.environment().put("HADOOP_CONF_DIR", folder.toString());
        process.environment().remove("JAVA_TOOL_OPTIONS");
        return new Run(process.start().waitFor(), Files.readString(output), Files.readString(errors));
    }
}
