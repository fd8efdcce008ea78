package io.jarquet.extract.internal.jdk;

import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.extract.internal.scan.ScanJob;
import io.jarquet.extract.internal.scan.ScanResult;
import io.jarquet.extract.internal.scan.ScanSettings;
import io.jarquet.schema.JarquetException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Repacks a JDK's runtime image and {@code ct.sym} as two jars, and scans those as it would any others. */
public final class JdkScan {
    /**
     * The dataset's folder. Its entries are {@code image/MODULE/CLASS} for the runtime image, and
     * {@code RELEASES/MODULE/CLASS} for {@code ct.sym}, where each release is one digit in base 36.
     */
    public static final String DATASET = "dataset";

    /** A text file of the packages that were internal to JDK 8, one a line. It is absent if the JDK has no jdeps. */
    public static final String OLD_INTERNALS = "jdk8_internals.txt";

    private static final String JDEPS_LIST = "com/sun/tools/jdeps/resources/jdk8_internals.txt";
    private static final Set<String> NEEDED_DETAIL = Set.of(
            "annotations",
            "annotation_values",
            "module_directives",
            "module_targets",
            "permitted_subclasses",
            "instructions");

    private JdkScan() {}

    /** Writes {@link #DATASET} and {@link #OLD_INTERNALS} into an empty folder. */
    public static void scan(JdkHome jdk, Path folder) {
        Path jars = folder.resolve("jars");
        Path source = jdk.image();
        try {
            Files.createDirectory(jars);
            repackImage(source, jars.resolve("image.jar"), folder.resolve(OLD_INTERNALS));
            source = jdk.earlierReleases();
            if (Files.exists(source)) {
                repackReleases(source, jars.resolve("releases.jar"));
            }
        } catch (IOException e) {
            throw new JarquetException("%s: cannot be unpacked into %s (%s)".formatted(source, jars, e), e);
        } catch (IndexOutOfBoundsException e) {
            throw new JarquetException(source + ": the runtime image is truncated or damaged", e);
        }
        ScanSettings settings = new ScanSettings(List.of(jars));
        settings.skip(ScanSettings.skippableTables().stream()
                .filter(table -> !NEEDED_DETAIL.contains(table))
                .toList());
        ScanResult result = new ScanJob(settings, new LocalStorage(folder.resolve(DATASET))).run(progress -> {});
        if (!result.complete()) {
            throw new JarquetException(jdk.folder() + ": reading the JDK was interrupted");
        } else if (!result.census().errors().isEmpty()) {
            throw new JarquetException("%s: some of this JDK's classes cannot be read: %s"
                    .formatted(jdk.folder(), result.census().errors()));
        }
    }

    private static void repackImage(Path file, Path jar, Path oldInternals) throws IOException {
        RuntimeImage image = new RuntimeImage(file);
        try (ZipOutputStream out = create(jar)) {
            for (RuntimeImage.Resource resource : image.resources()) {
                if (resource.name().equals(JDEPS_LIST)) {
                    Files.write(oldInternals, image.read(resource));
                } else if (resource.name().endsWith(".class")
                        && !resource.name().startsWith("META-INF/")) {
                    store(out, "image/" + resource.module() + "/" + resource.name(), image.read(resource));
                }
            }
        }
    }

    /** A {@code .sig} file is a class file without code. Before JDK 12 it is not filed under its module. */
    private static void repackReleases(Path file, Path jar) throws IOException {
        Matcher signature =
                Pattern.compile("([0-9A-Z]++/\\w++\\.[^/]++/.+\\.)sig").matcher("");
        try (ZipFile releases = new ZipFile(file.toFile());
                ZipOutputStream out = create(jar)) {
            for (ZipEntry entry : Collections.list(releases.entries())) {
                if (signature.reset(entry.getName()).matches()) {
                    try (InputStream in = releases.getInputStream(entry)) {
                        store(out, signature.group(1) + "class", in.readAllBytes());
                    }
                }
            }
        }
    }

    private static ZipOutputStream create(Path jar) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar), 1 << 16));
    }

    private static void store(ZipOutputStream out, String name, byte[] content) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(crc.getValue());
        out.putNextEntry(entry);
        out.write(content);
    }
}
