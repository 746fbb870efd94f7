package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.remote.CaCertificates;
import dev.dormouse.cli.play.remote.RoomAddress;
import dev.dormouse.cli.play.remote.RoomSession;
import java.net.http.HttpClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse join}. */
@Command(name = "join", description = "Play in a room that `serve` hosts.")
public final class JoinCommand implements Subcommand {
    @Parameters(paramLabel = "URL", description = "The room, as http://HOST:PORT/ROOM. It opens on first use.")
    String url = "";

    @Option(names = "--name", paramLabel = "NAME", description = "What to be called. Default: your login name.")
    @Nullable
    String name;

    @Option(names = "--language", paramLabel = "TAG", description = "Read in this language, such as fr, or in pseudo.")
    String language = "";

    @Option(names = "--json", description = "Write one JSON event a line, for other programs.")
    boolean json;

    @Option(names = "--ca", paramLabel = "FILE", description = "For https, trust the certificates in this PEM file.")
    @Nullable
    String authorities;

    @Override
    public int run(Console console) {
        RoomSession session = new RoomSession(
                RoomAddress.parse(url),
                authorities == null
                        ? HttpClient.newHttpClient()
                        : CaCertificates.clientTrusting(UserFiles.path(authorities)),
                name != null ? name : loginName(),
                PlayerLauncher.isInteractive(console, json));
        session.startIn(language);
        return PlayerLauncher.play(session, console, json);
    }

    /** Returns the login name, or empty if a room might refuse it. The room names such a player "Guest". */
    private static String loginName() {
        String login = System.getProperty("user.name", "");
        return login.matches("[\\p{L}\\p{N} ._-]{1,24}") ? login : "";
    }

    @Override
    public boolean writesJson() {
        return json;
    }
}
