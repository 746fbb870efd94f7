package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor's side of the protocol. It keeps its own text of each file, with the line ends that it was given. */
final class TestEditor implements LanguageClient {
    static final int PATIENCE_SECONDS = 60;

    /** Marks a position within a piece of a file's text. */
    static final String CURSOR = "‸";

    final LanguageServer server;
    final TextDocumentService documents;
    final ServerCapabilities capabilities;
    final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    final List<PublishDiagnosticsParams> published = Collections.synchronizedList(new ArrayList<>());
    final List<String> messages = Collections.synchronizedList(new ArrayList<>());

    private final Path folder;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Integer> checkedVersions = new HashMap<>();
    private int version;

    TestEditor(Path folder, InputStream in, OutputStream out, InitializeParams params) throws Exception {
        this.folder = folder;
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(this, in, out);
        Future<?> unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        documents = server.getTextDocumentService();
        capabilities = await(server.initialize(params)).getCapabilities();
        server.initialized(new InitializedParams());
    }

    /** An editor with no workspace folder and no optional features. */
    static InitializeParams plain() {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        return params;
    }

    /** The command that runs Dormouse in a process of its own. */
    static List<String> dormouse(List<String> javaOptions, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(javaOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.dormouse.cli.Main"));
        command.addAll(List.of(arguments));
        return command;
    }

    static <T> T await(Future<T> answer) throws Exception {
        return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    String uri(String file) {
        return file.startsWith("untitled:")
                ? file
                : folder.resolve(file).toUri().toString();
    }

    TextDocumentIdentifier id(String file) {
        return new TextDocumentIdentifier(uri(file));
    }

    String text(String file) throws IOException {
        return texts.containsKey(file) ? texts.get(file) : Files.readString(folder.resolve(file));
    }

    void open(String file) throws Exception {
        open(file, text(file));
    }

    /** Returns when its diagnostics have come. */
    void open(String file, String text) throws Exception {
        texts.put(file, text);
        documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "ink", ++version, text)));
        awaitDiagnostics(file);
    }

    void close(String file) {
        texts.remove(file);
        documents.didClose(new DidCloseTextDocumentParams(id(file)));
    }

    /** Replaces the first occurrence of some text, and does not wait. */
    void replace(String file, String old, String replacement) throws IOException {
        int start = offset(file, CURSOR + old);
        replace(file, start, start + old.length(), replacement);
    }

    void replace(String file, int start, int end, String replacement) throws IOException {
        String text = text(file);
        Range range = new Range(position(text, start), position(text, end));
        texts.put(file, text.substring(0, start) + replacement + text.substring(end));
        documents.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri(file), ++version),
                List.of(new TextDocumentContentChangeEvent(range, replacement))));
    }

    /** Waits for the diagnostics of the latest change, which was to this file. */
    synchronized List<Diagnostic> awaitDiagnostics(String file) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (checkedVersions.getOrDefault(uri(file), 0) < version) {
            assertTrue(System.nanoTime() < deadline, "no diagnostics came for " + file);
            wait(1000);
        }
        return diagnostics.get(uri(file));
    }

    int offset(String file, String around) throws IOException {
        int found = text(file).indexOf(around.replace(CURSOR, ""));
        assertTrue(found >= 0 && around.contains(CURSOR), around);
        return found + around.indexOf(CURSOR);
    }

    Position at(String file, String around) throws IOException {
        return position(text(file), offset(file, around));
    }

    static Position position(String text, int offset) {
        int line =
                (int) text.substring(0, offset).chars().filter(c -> c == '\n').count();
        return new Position(line, offset - text.lastIndexOf('\n', offset - 1) - 1);
    }

    /** The text in a range, after its file and line: {@code inn.ink:3 gold}. */
    String quote(String uri, Range range) {
        try {
            String file = folder.relativize(Path.of(URI.create(uri))).toString().replace('\\', '/');
            String line = text(file)
                    .lines()
                    .skip(range.getStart().getLine())
                    .findFirst()
                    .orElse("");
            int end = range.getEnd().getLine() > range.getStart().getLine()
                    ? line.length()
                    : range.getEnd().getCharacter();
            return file + ":" + (range.getStart().getLine() + 1) + " "
                    + line.substring(range.getStart().getCharacter(), end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if there is none. */
    String hover(String file, String around) throws Exception {
        Hover hover = await(documents.hover(new HoverParams(id(file), at(file, around))));
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    List<String> complete(String file, Position position) throws Exception {
        var answer = await(documents.completion(new CompletionParams(id(file), position)));
        return (answer.isLeft() ? answer.getLeft() : answer.getRight().getItems())
                .stream().map(CompletionItem::getLabel).toList();
    }

    @Override
    public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
        diagnostics.put(params.getUri(), params.getDiagnostics());
        if (params.getVersion() != null) {
            checkedVersions.put(params.getUri(), params.getVersion());
        }
        notifyAll();
    }

    @Override
    public void showMessage(MessageParams params) {
        messages.add(params.getMessage());
    }

    @Override
    public void logMessage(MessageParams params) {
        showMessage(params);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException("the server asks no questions");
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException("the server sends no telemetry");
    }
}
