package dev.dormouse.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Main;
import dev.dormouse.cluster.database.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** {@code dormouse serve} in a process of its own, which keeps its ports and its log when it is started again. */
final class NodeProcess implements AutoCloseable {
    /** Three nodes that share two cores would spend their first minutes in the optimising compiler. */
    static final List<String> SMALL_JVM = List.of("-Xmx160m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final int port = Ports.free();
    final int clusterPort = Ports.free();
    final String address = "127.0.0.1:" + clusterPort;

    private final Path log;
    private Process process;

    NodeProcess(Path folder) {
        log = folder.resolve("node-" + clusterPort + ".log");
    }

    /** Runs the command line on the tests' class path. */
    static List<String> dormouse(List<String> javaOptions) {
        List<String> command = new ArrayList<>(javaOptions);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        return command;
    }

    void start(List<String> program, Path story, List<String> flags) throws IOException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of("serve", story.toString(), "--port", String.valueOf(port)));
        command.addAll(flags);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put(DatabaseAddress.PASSWORD_VARIABLE, TestPostgres.PASSWORD);
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** The status and body of {@code /health}, or why there are none. */
    String health() {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/health"))
                .timeout(Duration.ofSeconds(5))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .handle((response, failure) ->
                        failure == null ? response.statusCode() + " " + response.body() : failure.toString())
                .join();
    }

    void awaitHealth(String pattern) {
        Eventually.holds(
                () -> {
                    assertTrue(process.isAlive(), this::log);
                    return health().matches("(?s)" + pattern);
                },
                () -> health() + log());
    }

    void awaitHealthy() {
        awaitHealth("200 .*");
    }

    void awaitRooms() {
        awaitHealth("200 .*\"rooms\":[1-9].*");
    }

    void awaitLog(String text) {
        Eventually.holds(() -> log().contains(text), () -> "`" + text + "` is not in " + log());
    }

    String log() {
        try {
            return Files.exists(log) ? Files.readString(log) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertEquals(
                0,
                new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor());
    }

    private int awaitExit() throws InterruptedException {
        assertTrue(process.waitFor(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS), this::log);
        return process.exitValue();
    }

    /** Sends SIGTERM, and checks that every room was stored. */
    void stop() throws InterruptedException {
        process.destroy();
        assertEquals(0, awaitExit(), this::log);
    }

    void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    @Override
    public void close() {
        kill();
    }
}
