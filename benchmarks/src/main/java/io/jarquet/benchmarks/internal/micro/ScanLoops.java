package io.jarquet.benchmarks.internal.micro;

import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time for one class, averaged over about one row group of the running JDK's {@code java.base}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(ScanLoops.CLASSES)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
public class ScanLoops {
    static final int CLASSES = 3000;

    private static final byte[] DIGEST = new byte[32];

    private final List<byte[]> classes = new ArrayList<>();
    private final Tables rows = new Tables();
    private final ClassParser parser = new ClassParser(rows, Set.of(), 256);
    private final RowGroupEncoder encoder = new RowGroupEncoder();

    @Setup
    public void load() throws IOException, MalformedClassException {
        try (Stream<Path> files =
                Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .limit(CLASSES)
                    .toList()) {
                classes.add(Files.readAllBytes(file));
            }
        }
        parse();
    }

    /** From class bytes to the rows of every table. */
    @Benchmark
    public Tables parse() throws MalformedClassException {
        rows.clear();
        long classId = 0;
        for (byte[] bytes : classes) {
            parser.check(bytes, bytes.length);
            parser.emit(++classId, DIGEST);
        }
        return rows;
    }

    /** The parser's peer: ASM's tree, which also keeps all that it reads. */
    @Benchmark
    public void parseWithAsm(Blackhole sink) {
        for (byte[] bytes : classes) {
            var tree = new ClassNode();
            new ClassReader(bytes).accept(tree, 0);
            sink.consume(tree);
        }
    }

    /** From those rows to compressed pages. */
    @Benchmark
    public void encode(Blackhole sink) {
        for (Table table : rows.all()) {
            if (table.rowCount() > 0) {
                sink.consume(encoder.encode(table));
            }
        }
    }

    @TearDown
    public void close() {
        encoder.close();
    }
}
