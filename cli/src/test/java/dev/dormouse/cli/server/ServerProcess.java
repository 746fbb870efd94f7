package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Main;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code dormouse serve} in a process of its own, so that it can be killed. */
final class ServerProcess implements AutoCloseable {
    final Process process;
    final String url;

    private final Path log;

    /** Returns once it listens. */
    ServerProcess(Path log, Object... arguments) throws IOException {
        this(List.of(), List.of(), log, arguments);
    }

    /** {@code wrapper} is a command that runs the rest of its arguments. */
    ServerProcess(List<String> wrapper, List<String> javaOptions, Path log, Object... arguments) throws IOException {
        this.log = log;
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(dormouse(javaOptions));
        command.add("serve");
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        url = process.inputReader(UTF_8).readLine();
        assertTrue(url != null && url.matches("http://127\\.0\\.0\\.1:\\d+/"), () -> url + log());
    }

    static List<String> dormouse(List<String> javaOptions) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        return command;
    }

    int port() {
        return URI.create(url).getPort();
    }

    String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends SIGTERM, and returns the exit status. */
    int terminate() throws InterruptedException {
        process.destroy();
        assertTrue(process.waitFor(Await.SECONDS, TimeUnit.SECONDS));
        return process.exitValue();
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
