package dev.dormouse.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** A PostgreSQL server of the tests' own, on loopback, which they may stop. One serves a whole run. */
public final class TestPostgres implements AutoCloseable {
    public static final String PASSWORD = "squirrel's hoard";

    /** PostgreSQL refuses to run as root. */
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    /** Supplies the server to a test, or skips the test if PostgreSQL is not installed. */
    public static final class Resolver implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == TestPostgres.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(TestPostgres.class, type -> new TestPostgres(), TestPostgres.class);
        }
    }

    private final Optional<Path> programs = findPrograms();
    private final int port = Ports.free();
    private Path folder;
    private boolean running;
    private volatile Optional<ProcessHandle> postmaster = Optional.empty();
    private int databases;

    private static Optional<Path> findPrograms() {
        File[] debian = new File("/usr/lib/postgresql").listFiles();
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(File::new),
                        Stream.of(debian == null ? new File[0] : debian).map(version -> new File(version, "bin")))
                .filter(bin -> new File(bin, "initdb").canExecute() && new File(bin, "pg_ctl").canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Returns the address of an empty database. */
    public String newDatabase() throws Exception {
        if (programs.isEmpty()) {
            String missing = "PostgreSQL is not installed (no initdb on the PATH or in /usr/lib/postgresql)";
            assertFalse("true".equals(System.getenv("CI")), missing);
            System.err.println("Skipping a test of the cluster module: " + missing);
            Assumptions.abort(missing);
        }
        start();
        String name = "rooms" + ++databases;
        execute(url("postgres"), "CREATE DATABASE " + name);
        return url(name);
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=dormouse";
    }

    public int port() {
        return port;
    }

    public static void execute(String url, String command) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, null, PASSWORD);
                Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    static double number(String url, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, null, PASSWORD);
                ResultSet row = connection.createStatement().executeQuery(query)) {
            row.next();
            return row.getDouble(1);
        }
    }

    Stream<ProcessHandle> processes() {
        return postmaster.stream().flatMap(parent -> Stream.concat(Stream.of(parent), parent.children()));
    }

    public void start() throws IOException, InterruptedException {
        if (folder == null) {
            folder = Files.createTempDirectory("dormouse-postgres");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> postmaster.ifPresent(ProcessHandle::destroy)));
            Files.writeString(folder.resolve("password"), PASSWORD);
            if (IS_ROOT) {
                run(List.of("chown", "-R", "nobody", folder.toString()));
            }
            control(
                    "initdb",
                    "--no-sync",
                    "--username=dormouse",
                    "--auth=scram-sha-256",
                    "--pwfile=password",
                    "--no-locale",
                    "--encoding=UTF8");
        }
        if (!running) {
            control(
                    "pg_ctl",
                    "start",
                    "--wait",
                    "--log=log",
                    "-o",
                    "-h 127.0.0.1 -p " + port + " -k '' -c shared_buffers=32MB");
            running = true;
            postmaster = ProcessHandle.of(Long.parseLong(
                    Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0)));
        }
    }

    /** Stops it without a checkpoint, so that it has to recover as it would from a crash. */
    public void crash() throws IOException, InterruptedException {
        if (running) {
            control("pg_ctl", "stop", "--wait", "--mode=immediate");
            running = false;
        }
    }

    private void control(String program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(IS_ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.addAll(List.of(programs.orElseThrow().resolve(program).toString(), "-D", "data"));
        command.addAll(List.of(arguments));
        run(command);
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), () -> command + "\n" + output);
    }

    @Override
    public void close() throws IOException, InterruptedException {
        crash();
        if (folder != null) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
