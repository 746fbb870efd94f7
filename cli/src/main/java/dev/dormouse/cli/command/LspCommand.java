package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.lsp.InkServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dormouse lsp}. */
@Command(name = "lsp", description = "Run the language server for an editor, on standard input and output.")
final class LspCommand implements Subcommand {
    @Option(names = "--stdio", description = "Changes nothing. Some editors always pass it.")
    boolean stdio;

    @Override
    public int run(Console console) {
        if (console.isTerminal()) {
            console.printError("This command is for an editor to start. Press Ctrl-C to stop it.\n");
        }
        return InkServer.serve(console.in(), console.out(), Version.number());
    }
}
