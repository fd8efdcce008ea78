package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.queries.internal.uses.Uses;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "jarquet uses DATASET OWNER[#MEMBER]... [OPTION...]",
        description = "Finds who uses a class, a package or a member, through subtypes too.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet uses corpus java.lang.Thread#stop --detail",
            "  jarquet uses corpus 'java.lang.Integer#<init>(I)' --latest",
            "  jarquet uses corpus 'sun.misc.Unsafe#get*'",
            "  jarquet uses corpus java.lang.System#getProperty --by-argument 0",
            "  jarquet uses corpus Thread#stop Thread#suspend --sample 20 --context 5",
            "  jarquet uses corpus javax.xml.bind --format csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class UsesCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "OWNER[#MEMBER]",
            description = "A class or package, and a member's name with or without a descriptor. * is any text.")
    List<String> targets;

    @Option(
            names = "--by-argument",
            paramLabel = "N",
            description = "Rank the values that the member is given as argument N, from 0; -1 is the receiver.")
    @Nullable
    Integer argument;

    @Mixin
    DetailOptions detail;

    @Option(
            names = "--with-overrides",
            description = "Also count the calls that reach an override or an implementation of the method.")
    boolean withOverrides;

    @Option(
            names = "--embedded",
            description =
                    "Also find relocated copies of the target, and say which sites are in copies of another library.")
    boolean embedded;

    @Mixin
    SelectionOptions archives;

    @Mixin
    AnswerOptions answer;

    UsesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Selection selection = archives.selection();
        int screenful = detail.screenful(answer.options.screenful());
        Uses uses = new Uses(targets, withOverrides, embedded, argument);
        return answer.print(dataset, terminal, selection, screenful, database -> {
            String fault = uses.fault(database);
            if (fault != null) {
                throw new ParameterException(spec.commandLine(), fault);
            }
            return detail.applyTo(uses.report());
        });
    }
}
