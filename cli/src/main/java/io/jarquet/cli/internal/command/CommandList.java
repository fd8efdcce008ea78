package io.jarquet.cli.internal.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The part of {@code jarquet --help} that lists the commands, by what they are for. */
final class CommandList implements IHelpSectionRenderer {
    private static final List<String> MAKING = List.of("fetch", "scan", "index");
    private static final List<String> UPKEEP = List.of("info", "verify", "compact");

    static void install(CommandLine root) {
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new CommandList());
    }

    @Override
    public String render(Help help) {
        List<String> questions = help.subcommands().keySet().stream()
                .filter(name -> !MAKING.contains(name) && !UPKEEP.contains(name))
                .toList();
        return group(help, "Make a dataset", MAKING)
                + group(help, "Ask it", questions)
                + group(help, "Look after it", UPKEEP);
    }

    private static String group(Help help, String heading, List<String> names) {
        int width = help.subcommands().keySet().stream()
                .mapToInt(String::length)
                .max()
                .orElse(0);
        Map<String, String> rows = new LinkedHashMap<>();
        for (String name : names) {
            Help command = help.subcommands().get(name);
            if (command != null) {
                rows.put(
                        name + " ".repeat(width - name.length()),
                        command.commandSpec().usageMessage().description()[0]);
            }
        }
        return rows.isEmpty() ? "" : help.createHeading("%n" + heading + ":%n") + help.createTextTable(rows);
    }
}
