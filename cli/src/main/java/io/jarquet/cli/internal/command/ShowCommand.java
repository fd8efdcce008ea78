package io.jarquet.cli.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.status.QuestionProgress;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.artifact.SheetText;
import io.jarquet.queries.internal.artifact.Sheets;
import io.jarquet.queries.internal.show.Show;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet show DATASET (CLASS[#MEMBER] [G:A:V] | G:A[:V]) [OPTION...]",
        sortOptions = false,
        description = "Prints a class like `javap -v -p`, or all that is known of the release G:A[:V].",
        footer = {
            "",
            "Examples:",
            "  jarquet show corpus org.slf4j:slf4j-api:1.7.36",
            "  jarquet show corpus org.slf4j.Logger",
            "  jarquet show corpus org.slf4j.LoggerFactory#bind org.slf4j:slf4j-api:1.7.36",
            "  jarquet show corpus 'com/google/common/base/CharMatcher$Any@3fa9'"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ShowCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1",
            paramLabel = "CLASS[#MEMBER]|G:A[:V]",
            description =
                    "A name with dots or slashes. If several classes have it, they are listed, and NAME@SHA256 picks one by the start of its digest.")
    String name;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "G:A:V",
            description = "Pick the class that this release has, as NAME@G:A:V does.")
    @Nullable
    String release;

    @Mixin
    JdkOption jdk;

    @Mixin
    OutputOption output;

    @Mixin
    MemoryOptions memory;

    ShowCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        output.check(dataset);
        if (output.file == null) {
            print(terminal.out());
        } else {
            output.write(dataset, terminal, out -> {
                // A PrintWriter hides failures, so it must not be what writes the file.
                var text = new StringWriter();
                print(new PrintWriter(text));
                out.write(text.toString().getBytes(UTF_8));
            });
        }
        return ExitCode.DONE;
    }

    private void print(PrintWriter out) {
        try (Database database = memory.open(dataset);
                var unused = new QuestionProgress(terminal, database);
                Show show = new Show(database)) {
            Consumer<String> lines = line -> out.append(line).append('\n');
            if (release == null && Sheets.isMeant(database, name)) {
                database.jdk().choose(jdk.home);
                SheetText.print(Sheets.of(database, name), lines);
            } else {
                show.print(release == null ? name : name.strip() + "@" + release.strip(), lines);
            }
        }
    }
}
