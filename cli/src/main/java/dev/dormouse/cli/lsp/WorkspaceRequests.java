package dev.dormouse.cli.lsp;

import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about the whole workspace. */
final class WorkspaceRequests implements WorkspaceService {
    /** Takes a document's URI, and gives that of its story's main file. */
    private static final String MAIN_FILE = "dormouse.mainFile";

    /** Takes a document's URI and translators' files, and gives the lines that those files lack. */
    private static final String TRANSLATIONS = "dormouse.translations";

    static final List<String> COMMANDS = List.of(MAIN_FILE, TRANSLATIONS);

    private final Workspace workspace;

    WorkspaceRequests(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams params) {
        return workspace.askAll(stories -> Either.forRight(Outline.search(stories, params.getQuery())));
    }

    @Override
    public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        if (!COMMANDS.contains(params.getCommand())) {
            throw RequestErrors.invalid("There is no command named `" + params.getCommand() + "`.");
        }
        List<String> uris = new ArrayList<>();
        for (Object argument : Objects.requireNonNullElse(params.getArguments(), List.of())) {
            uris.add(argument instanceof JsonPrimitive text && text.isString() ? text.getAsString() : "");
        }
        if (uris.isEmpty() || workspace.document(uris.get(0)) == null) {
            throw RequestErrors.invalid(
                    "`" + params.getCommand() + "` needs the URI of an open ink file as its first argument.");
        }
        TextDocumentIdentifier document = new TextDocumentIdentifier(uris.get(0));
        if (params.getCommand().equals(MAIN_FILE)) {
            return workspace.ask(document, view -> view.files().uri(view.files().mainName()));
        } else if (uris.size() == 1) {
            throw RequestErrors.invalid("Name at least one translator's file.");
        }
        return workspace.ask(document, view -> TranslationGaps.of(view, uris.subList(1, uris.size())));
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        // The server has no settings.
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        workspace.filesChanged();
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        workspace.changeFolders(
                paths(params.getEvent().getAdded()), paths(params.getEvent().getRemoved()));
    }

    static List<Path> paths(List<WorkspaceFolder> folders) {
        return folders.stream()
                .flatMap(folder -> FileIds.localPath(folder.getUri()).stream())
                .toList();
    }
}
