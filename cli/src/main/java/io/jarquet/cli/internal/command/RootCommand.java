package io.jarquet.cli.internal.command;

import io.jarquet.schema.internal.version.Version;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command has. */
@Command(
        name = "jarquet",
        versionProvider = RootCommand.VersionLine.class,
        synopsisSubcommandLabel = "COMMAND",
        description = "Reads every class in a directory of jars into Parquet tables, and answers questions in SQL.",
        footer = {
            "",
            "Examples:",
            "  jarquet scan ~/.m2/repository -o corpus --html report.html",
            "  jarquet report corpus class-versions --latest",
            "  jarquet uses corpus java.lang.Thread#stop",
            "  jarquet serve corpus",
            "  jarquet sql corpus \"SELECT opcode, count(*) FROM instructions GROUP BY ALL\"",
            "",
            "'jarquet COMMAND --help' describes a command.",
            "Exit codes: 0 done, 1 failed, 2 wrong usage, 3 found what --strict or --fail-on-rows asks to fail on."
        })
final class RootCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Print a stack trace on failure.")
    boolean debug;

    static final class VersionLine implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"jarquet " + Version.current()};
        }
    }
}
