package dev.dormouse.cli;

import dev.dormouse.cli.command.RootCommand;
import dev.dormouse.cli.server.ListenException;
import dev.dormouse.cli.server.Server;
import dev.dormouse.cli.server.ServerLimits;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cli.web.StoryMedia;
import dev.dormouse.runtime.Program;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;

/** The part of {@link ClassArchiveTraining} that starts a server on loopback, and stops it at once. */
final class ServerTraining {
    private ServerTraining() {}

    static void run(Program program, Path source) {
        RootCommand.parse("serve", source.toString(), "--port", "0");
        Server.Options options = new Server.Options(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                () -> 0,
                null,
                List.of(),
                ServerLimits.WITHOUT_DATA,
                StoryMedia.of(program, source));
        try {
            ServerLog log = new ServerLog(line -> {}, "server");
            new Server(program, options, log).stop();
        } catch (ListenException e) {
            // Where nothing may listen, the other commands still need their archive.
        }
    }
}
