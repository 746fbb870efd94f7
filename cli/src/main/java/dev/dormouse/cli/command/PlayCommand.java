package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.route.RecordingSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse play}. */
@Command(name = "play", description = "Play a story. Type :help during play for the commands.")
public final class PlayCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(names = "--seed", paramLabel = "N", description = "Fix the random draws. Without it, each run differs.")
    @Nullable
    Integer seed;

    @Option(names = "--json", description = "Write one JSON event a line, for other programs.")
    boolean json;

    @Option(names = "--watch", description = "When the source changes, recompile and carry on from the same place.")
    boolean watch;

    @Option(names = "--players", paramLabel = "NAMES", description = "Play as several players, such as Ann,Bob.")
    @Nullable
    String players;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write what you play as a route, for `dormouse test`.")
    @Nullable
    String record;

    @Mixin
    TranslationOptions translations = new TranslationOptions();

    @Option(names = "--language", paramLabel = "TAG", description = "Read in this language, such as fr, or in pseudo.")
    String language = "";

    /**
     * Parses {@code play FILE [--seed N] [--json]} without picocli, which takes longer to start than a story does.
     *
     * @return null for any other arguments, including wrong ones, which picocli then parses and explains
     */
    public static @Nullable PlayCommand parseFastPath(String... arguments) {
        if (arguments.length == 0 || !arguments[0].equals("play")) {
            return null;
        }
        PlayCommand command = new PlayCommand();
        for (int i = 1; i < arguments.length; i++) {
            String argument = arguments[i];
            if (argument.equals("--json") && !command.json) {
                command.json = true;
            } else if (argument.equals("--seed") && command.seed == null && i + 1 < arguments.length) {
                try {
                    command.seed = Integer.valueOf(arguments[++i]);
                } catch (NumberFormatException e) {
                    return null;
                }
            } else if (!argument.isEmpty() && !argument.startsWith("-") && command.file.isEmpty()) {
                command.file = argument;
            } else {
                return null;
            }
        }
        return command.file.isEmpty() ? null : command;
    }

    @Override
    public int run(Console console) {
        StoryFile story = translations.open(file);
        int firstSeed = seedOrAny();
        LocalSession session = new LocalSession(story, firstSeed, PlayerLauncher.isInteractive(console, json), watch);
        console.report(story.problems(), json);
        session.startIn(language);
        Players party = players == null ? Players.ONE : Players.parse(players);
        session.startWith(party);
        return PlayerLauncher.play(
                record == null ? session : new RecordingSession(session, firstSeed, party, UserFiles.path(record)),
                console,
                json);
    }

    /** A drawn seed is short, since a writer may want to type it again. */
    private int seedOrAny() {
        return seed != null ? seed : Math.floorMod(System.nanoTime() / 1_000, 1_000_000);
    }

    @Override
    public boolean writesJson() {
        return json;
    }
}
