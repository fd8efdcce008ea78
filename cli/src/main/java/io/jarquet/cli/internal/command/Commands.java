package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.OutputFailure;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.maven.MavenException;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line, and turns every way in which it can end into an exit code and at most a line of complaint. */
public final class Commands {
    private final Terminal terminal;
    private final RootCommand root = new RootCommand();

    private Commands(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the exit code. */
    public static int run(Terminal terminal, String... args) {
        Commands commands = new Commands(terminal);
        return commands.run(() -> commands.execute(commands.parser(args), args));
    }

    /** Runs a picocli command that is a program of its own, with the same general options and the same endings. */
    public static int runAlone(Terminal terminal, Object command, String... args) {
        Commands commands = new Commands(terminal);
        return commands.run(() -> {
            CommandLine parser = commands.configured(new CommandLine(command).addMixin("general", commands.root));
            return new CommandLine.RunLast().execute(parser.parseArgs(args));
        });
    }

    /** Returns a parser that has every subcommand. */
    static CommandLine all(Terminal terminal) {
        return new Commands(terminal).parser(new String[0]);
    }

    /** Lists the subcommands. The help has the questions in this order. */
    private Map<String, Supplier<Object>> subcommands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("scan", () -> new ScanCommand(terminal));
        commands.put("report", () -> new ReportCommand(terminal));
        commands.put("sql", () -> new SqlCommand(terminal));
        commands.put("uses", () -> new UsesCommand(terminal));
        commands.put("show", () -> new ShowCommand(terminal));
        commands.put("diff", () -> new DiffCommand(terminal));
        commands.put("deps", () -> new DepsCommand(terminal));
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("reach", () -> new ReachCommand(terminal));
        commands.put("serve", () -> new ServeCommand(terminal));
        commands.put("fetch", () -> new FetchCommand(terminal));
        commands.put("index", () -> new IndexCommand(terminal));
        commands.put("info", () -> new InfoCommand(terminal));
        commands.put("verify", () -> new VerifyCommand(terminal));
        commands.put("compact", () -> new CompactCommand(terminal));
        return commands;
    }

    private int run(IntSupplier command) {
        int code = ExitCode.DONE;
        try {
            try {
                code = command.getAsInt();
                return code;
            } finally {
                terminal.out().flush();
            }
        } catch (OutputFailure e) {
            return e.isClosedPipe() ? code : failed(e);
        } catch (ParameterException e) {
            return wrongUsage(e);
        } catch (ExecutionException e) {
            return failed(e.getCause() == null ? e : e.getCause());
        } catch (RuntimeException | Error e) {
            return failed(e);
        } finally {
            terminal.err().flush();
        }
    }

    private CommandLine parser(String[] args) {
        CommandLine parser = new CommandLine(root);
        Map<String, Supplier<Object>> commands = subcommands();
        // Reflecting on a command takes time and loads its classes, so leave out those that cannot be meant.
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().removeIf(name -> !name.equals(args[0]));
        }
        commands.forEach((name, command) -> parser.addSubcommand(name, command.get()));
        CommandList.install(parser);
        // A script may open with a comment, which starts like an option.
        CommandLine sql = parser.getSubcommands().get("sql");
        if (sql != null && Arrays.stream(args).anyMatch(arg -> arg.startsWith("--") && arg.contains("\n"))) {
            sql.setUnmatchedOptionsArePositionalParams(true);
        }
        return configured(parser);
    }

    private CommandLine configured(CommandLine parser) {
        return parser.registerConverter(Path.class, new LocalPaths())
                .registerConverter(Address.class, LocalPaths::dataset)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    private int execute(CommandLine parser, String[] args) {
        ParseResult parsed = parser.parseArgs(args);
        if (!parsed.hasSubcommand() && !root.help && !root.version) {
            parser.usage(terminal.err());
            return ExitCode.WRONG_USAGE;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private int wrongUsage(ParameterException e) {
        terminal.complain(String.valueOf(e.getMessage()));
        UnmatchedArgumentException.printSuggestions(e, terminal.err());
        terminal.err().println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.WRONG_USAGE;
    }

    private int failed(Throwable failure) {
        if (failure instanceof OutputFailure output && output.isClosedPipe()) {
            return ExitCode.DONE;
        } else if (failure instanceof CancellationException) {
            return ExitCode.INTERRUPTED;
        }
        terminal.complain(describe(failure));
        if (root.debug) {
            failure.printStackTrace(terminal.err());
        }
        return ExitCode.FAILED;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof JarquetException || failure instanceof MavenException) {
            return String.valueOf(failure.getMessage());
        } else if (failure instanceof UncheckedIOException) {
            return String.valueOf(failure.getCause());
        } else if (failure instanceof IOException) {
            return failure.toString();
        } else if (failure instanceof LinkageError) {
            return "cannot load a library (" + failure + "); if the temporary folder is full or forbids running code,"
                    + " name another with JAVA_OPTS=-Djava.io.tmpdir=FOLDER";
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory (" + failure.getMessage() + "); give Java more, as in JAVA_OPTS=-Xmx4g";
        }
        return "internal error: " + failure + " (--debug prints the stack trace)";
    }
}
