package io.jarquet.extract.internal.hadoop;

import static io.jarquet.extract.Inputs.classFile;
import static io.jarquet.extract.Inputs.jar;
import static io.jarquet.extract.Inputs.write;
import static io.jarquet.extract.Inputs.writeJar;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.Inputs;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Inputs that meet each rule of the walk, and a way to compare scans of them on two file systems. */
final class Corpora {
    private Corpora() {}

    static void writeVaried(Path in) throws IOException {
        write(in.resolve("junit/junit/3.8.1/junit-3.8.1.jar"), Files.readAllBytes(RealJars.named("junit-3.8.1.jar")));
        writeJar(in.resolve("org/acme/a/1/a-1-tests.jar"), 1, 2);
        write(in.resolve("org/acme/a/1/a-1.pom"), pom("a"));
        writeJar(in.resolve("gradle/org.acme/b/1/" + "a".repeat(40) + "/b-1.jar"), 2, Inputs.FAULTY);
        write(in.resolve("gradle/org.acme/b/1/" + "b".repeat(40) + "/b-1.pom"), pom("b"));
        write(
                in.resolve("app.war"),
                new Jar().add("lib/c.jar", jar(3).toBytes()).toBytes());
        write(in.resolve("large.jar"), largeJar(9));
        writeJar(in.resolve("é [1]*/100%20 #?.jar"), 4);
        writeJar(in.resolve("_hidden/.d.jar"), 5);
        write(in.resolve("classes/p/C6.class"), classFile(6));
        write(in.resolve("empty.jar"), new byte[0]);
        write(in.resolve("page.jar"), "<html>404</html>".getBytes(UTF_8));
    }

    /** Returns a jar of a little over so many MiB, with 16 classes in each, from number 100 on. */
    static byte[] largeJar(int mebibytes) {
        Jar jar = new Jar();
        Random random = new Random(1);
        for (int i = 0; i < mebibytes * 16; i++) {
            byte[] noise = new byte[64 << 10];
            random.nextBytes(noise);
            jar.add("noise" + i, noise).add("p/C" + (100 + i) + ".class", classFile(100 + i));
        }
        return jar.toBytes();
    }

    /** Returns a dataset's rows as they would be if its roots did not start with a scheme and host. */
    static Map<String, List<String>> rowsWithout(String fileSystem, Storage dataset) {
        Map<String, List<String>> rows = DatasetRows.of(dataset);
        rows.values().forEach(table -> table.replaceAll(row -> row.replace("root=" + fileSystem, "root=")));
        return rows;
    }

    private static byte[] pom(String artifact) {
        return "<project><groupId>org.acme</groupId><artifactId>%s</artifactId><version>1</version></project>"
                .formatted(artifact)
                .getBytes(UTF_8);
    }
}
