package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openqa.selenium.json.Json;

/** One tab of a headless Firefox, driven by WebDriver BiDi. Selenium would need geckodriver, which Debian lacks. */
final class Firefox implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)\\R");

    /** What pages have logged as errors. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Process process;
    private WebSocket socket;
    private Object tab;
    private volatile CompletableFuture<Map<String, Object>> reply;

    Firefox(Path profile) throws IOException {
        String program = Programs.require("firefox");
        // Without name lookups, Firefox cannot reach its maker's services.
        Files.writeString(profile.resolve("user.js"), "user_pref('network.dns.disabled', true);\n");
        Path log = profile.resolve("firefox.log");
        ProcessBuilder command = new ProcessBuilder(
                program,
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "0",
                "about:blank");
        command.environment().put("HOME", profile.toString());
        process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            connect(log);
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    private void connect(Path log) {
        Await.until(() -> LISTENING.matcher(read(log)).find(), () -> read(log));
        Matcher address = LISTENING.matcher(read(log));
        assertTrue(address.find());
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.group(1) + "/session"), new Receiver())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
        tab = send("browsingContext.create", Map.of("type", "tab")).get("context");
    }

    void open(String url, int width, int height) {
        send(
                "browsingContext.setViewport",
                Map.of("context", tab, "viewport", Map.of("width", width, "height", height)));
        send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    String evaluate(String expression) {
        Map<?, ?> outcome = send(
                "script.evaluate",
                Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", true));
        assertEquals("success", outcome.get("type"), outcome::toString);
        return String.valueOf(((Map<?, ?>) outcome.get("result")).get("value"));
    }

    void awaitText(String selector, String wanted) {
        String script = "[...document.querySelectorAll(`" + selector
                + "`)].filter((each) => each.checkVisibility()).map((each) => each.textContent).join('\\n')";
        Await.text(() -> evaluate(script), wanted);
    }

    void type(String keys) {
        List<Map<String, String>> presses = keys.chars()
                .mapToObj(Character::toString)
                .flatMap(key ->
                        List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key))
                                .stream())
                .toList();
        perform(Map.of("type", "key", "id", "keyboard", "actions", presses));
    }

    /** Waits, as a reader would, until an element has stood still, and clicks its middle. */
    void click(String selector) {
        String middle = evaluate("""
            (async (target) => {
              target.scrollIntoView({ block: "nearest" });
              for (let top; top !== (top = target.getBoundingClientRect().top); ) {
                await new Promise((resolve) => setTimeout(resolve, 600));
              }
              const { x, y, width, height } = target.getBoundingClientRect();
              return `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`;
            })(document.querySelector(`""" + selector + "`))");
        int space = middle.indexOf(' ');
        perform(Map.of(
                "type",
                "pointer",
                "id",
                "mouse",
                "actions",
                List.of(
                        Map.of(
                                "type",
                                "pointerMove",
                                "x",
                                Integer.valueOf(middle.substring(0, space)),
                                "y",
                                Integer.valueOf(middle.substring(space + 1))),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0))));
    }

    private void perform(Map<String, Object> actions) {
        send("input.performActions", Map.of("context", tab, "actions", List.of(actions)));
    }

    private Map<?, ?> send(String method, Map<String, Object> parameters) {
        reply = new CompletableFuture<>();
        socket.sendText(new Json().toJson(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        Map<String, Object> answer =
                reply.orTimeout(Await.SECONDS, TimeUnit.SECONDS).join();
        assertEquals("success", answer.get("type"), answer::toString);
        return (Map<?, ?>) answer.get("result");
    }

    private static String read(Path log) {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its child processes must be gone too, before their profile is deleted. */
    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                Map<String, Object> message = new Json().toType(text.toString(), Json.MAP_TYPE);
                text.setLength(0);
                if (!(message.get("params") instanceof Map<?, ?> entry)) {
                    reply.complete(message);
                } else if ("error".equals(entry.get("level"))) {
                    errors.add(String.valueOf(entry.get("text")));
                }
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
