package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The port of {@code --admin-port}. It has its own sockets and threads, so it answers when the server is full. */
final class AdminServer implements AutoCloseable {
    private static final int THREADS = 4;

    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Health health;
    private final HttpServer http;

    AdminServer(int port, RoomRegistry rooms, ClientLimits clients, Health health, ServerLog log) throws IOException {
        this.health = health;
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        gauge("rooms", "Rooms in memory", rooms::count);
        gauge("rooms.waiting", "Busy rooms that wait for a core", rooms::waitingForCore);
        gauge("connections", "Open WebSockets", clients::connections);
        gauge("healthy", "1 if /health answers 200", () -> health.problem().isEmpty() ? 1 : 0);
        for (ServerLog.Event event : ServerLog.Event.values()) {
            FunctionCounter.builder("dormouse.events", log, each -> (double) each.count(event))
                    .description("Events of the log, including those left out of it")
                    .tag("event", event.label())
                    .register(meters);
        }
        Timer ticks = timer("tick", "How long a room's tick worked");
        Timer writes = timer("write", "How long it took to store a tick or a snapshot");
        rooms.meter(nanos -> ticks.record(nanos, NANOSECONDS), nanos -> writes.record(nanos, NANOSECONDS));
        new JvmMemoryMetrics().bindTo(meters);
        new JvmThreadMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
        new FileDescriptorMetrics().bindTo(meters);
        new UptimeMetrics().bindTo(meters);
        http.createContext("/", this::answer);
        http.setExecutor(threads);
        http.start();
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder("dormouse." + name, value).description(description).register(meters);
    }

    private Timer timer(String name, String description) {
        return Timer.builder("dormouse." + name)
                .description(description)
                .serviceLevelObjectives(LongStream.of(1, 5, 10, 25, 50, 100, 250, 1_000, 5_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    private void answer(HttpExchange request) throws IOException {
        switch (request.getRequestURI().getPath()) {
            case "/metrics" -> send(request, 200, "text/plain; version=0.0.4", meters.scrape());
            case "/health" -> {
                Health.Report report = health.report();
                send(request, report.status(), "application/json", report.json());
            }
            default -> send(request, 404, "text/plain", "this port has only /metrics and /health\n");
        }
    }

    private static void send(HttpExchange request, int status, String type, String text) throws IOException {
        try (request) {
            byte[] content = text.getBytes(UTF_8);
            boolean head = request.getRequestMethod().equals("HEAD");
            request.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            request.sendResponseHeaders(status, head ? -1 : content.length);
            if (!head) {
                request.getResponseBody().write(content);
            }
        }
    }

    int port() {
        return http.getAddress().getPort();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
        meters.close();
    }
}
