package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.report.Report;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.services.LanguageClient;

/** Sends each file's diagnostics when they or its text have changed. Only the compiler's thread uses it. */
final class DiagnosticPublisher {
    private final Supplier<LanguageClient> client;
    private Map<String, PublishDiagnosticsParams> sent = new HashMap<>();
    private String lastFailure = "";

    DiagnosticPublisher(Supplier<LanguageClient> client) {
        this.client = client;
    }

    void publish(Collection<OpenStory> stories, Collection<Document> documents) {
        // A file in two stories has the diagnostics of both.
        Map<String, Set<Diagnostic>> byUri = new LinkedHashMap<>();
        Map<String, Integer> versions = new HashMap<>();
        for (Document document : documents) {
            byUri.put(document.uri(), new LinkedHashSet<>());
            versions.put(document.uri(), document.version());
        }
        for (OpenStory story : stories) {
            for (Report report : story.snapshot().reports()) {
                byUri.computeIfAbsent(story.files().uri(report.span().file().name()), unused -> new LinkedHashSet<>())
                        .add(diagnostic(report, story.files()));
            }
        }
        Map<String, PublishDiagnosticsParams> next = new LinkedHashMap<>();
        byUri.forEach(
                (uri, all) -> next.put(uri, new PublishDiagnosticsParams(uri, List.copyOf(all), versions.get(uri))));
        try {
            // Clearing comes first, since opening a file may only have changed the spelling of its URI.
            sent.keySet().stream()
                    .filter(uri -> !next.containsKey(uri))
                    .forEach(uri -> client.get().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of())));
            next.values().stream()
                    .filter(file -> !file.equals(sent.get(file.getUri())))
                    .forEach(client.get()::publishDiagnostics);
        } catch (JsonRpcException editorHasGone) {
            // The server stops when its input ends.
        }
        sent = next;
    }

    /** Replaces one file's diagnostics. */
    void publish(Document document, List<Report> reports, StoryFiles files) {
        List<Diagnostic> all =
                reports.stream().map(report -> diagnostic(report, files)).toList();
        PublishDiagnosticsParams file = new PublishDiagnosticsParams(document.uri(), all, document.version());
        sent.put(document.uri(), file);
        try {
            client.get().publishDiagnostics(file);
        } catch (JsonRpcException editorHasGone) {
            // The server stops when its input ends.
        }
    }

    static Diagnostic diagnostic(Report report, StoryFiles files) {
        var found = report.diagnostic();
        DiagnosticSeverity severity = switch (found.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case TODO -> DiagnosticSeverity.Information;
        };
        String message = Stream.of(found.message(), found.label(), found.help())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
        return new Diagnostic(
                files.range(report.span()), SafeText.ofLines(message), severity, "dormouse", found.code());
    }

    /** The same failure may come again at every keystroke, but is shown once. */
    void showFailure(String message) {
        if (!message.equals(lastFailure)) {
            lastFailure = message;
            client.get().showMessage(new MessageParams(MessageType.Error, SafeText.of(message)));
        }
    }
}
