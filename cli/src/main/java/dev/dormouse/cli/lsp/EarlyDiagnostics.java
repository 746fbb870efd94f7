package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.tools.editor.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shows the mistakes in the edited files of a large story before all of it has been checked. It does so only when they
 * have changed, because the warnings about the whole story go away until that check is done.
 */
final class EarlyDiagnostics {
    private final DiagnosticPublisher publisher;
    private final Map<Path, List<String>> lastMessages = new HashMap<>();

    EarlyDiagnostics(DiagnosticPublisher publisher) {
        this.publisher = publisher;
    }

    void keepOnly(Set<Path> ids) {
        lastMessages.keySet().retainAll(ids);
    }

    /** For the open files that are not as they were when the story was last checked. */
    Snapshot.Preview of(StoryFiles files, @Nullable OpenStory last, Map<Path, Document> documents) {
        return new Snapshot.Preview() {
            @Override
            public Set<String> files() {
                Set<String> edited = new HashSet<>();
                for (Document document : files.isLarge() ? documents.values() : List.<Document>of()) {
                    String name = files.nameOf(document.id());
                    if (name != null
                            && (last == null || !document.equals(last.files().document(name)))) {
                        edited.add(name);
                    }
                }
                return edited;
            }

            @Override
            public void show(String file, List<Report> reports) {
                Document document = Objects.requireNonNull(files.document(file));
                List<String> messages = reports.stream()
                        .map(report -> report.diagnostic().message())
                        .toList();
                List<String> before = lastMessages.put(document.id(), messages);
                if (before != null && !before.equals(messages)) {
                    publisher.publish(document, reports, files);
                }
            }
        };
    }
}
