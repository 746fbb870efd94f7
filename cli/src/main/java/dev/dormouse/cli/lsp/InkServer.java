package dev.dormouse.cli.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life: what it offers, how it starts, and how it ends. */
public final class InkServer implements LanguageServer {
    private final String version;
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private final Workspace workspace = new Workspace(new DiagnosticPublisher(client::join));
    private final DocumentRequests documentRequests = new DocumentRequests(workspace);
    private final WorkspaceRequests workspaceRequests = new WorkspaceRequests(workspace);
    private volatile boolean canWatchFiles;
    private volatile boolean hasShutDown;

    private InkServer(String version) {
        this.version = version;
    }

    /** Serves one editor until it says `exit` or closes the input, and returns the exit status that the protocol asks for. */
    public static int serve(InputStream in, OutputStream out, String version) {
        InkServer server = new InkServer(version);
        ExecutorService reader = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "editor");
            thread.setDaemon(true);
            return thread;
        });
        try (Workspace unused = server.workspace) {
            Launcher<LanguageClient> launcher =
                    LSPLauncher.createServerLauncher(server, in, out, reader, messages -> messages);
            server.client.complete(launcher.getRemoteProxy());
            Future<?> unusedListening = launcher.startListening();
            // The executor has one thread, so this runs when the input has ended.
            reader.execute(server::exit);
            return server.exitStatus.join();
        } finally {
            reader.shutdown();
        }
    }

    @Override
    @SuppressWarnings("deprecation") // An editor that knows no workspace folders sends rootUri.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        List<Path> folders = params.getWorkspaceFolders() != null
                ? WorkspaceRequests.paths(params.getWorkspaceFolders())
                : Optional.ofNullable(params.getRootUri()).flatMap(FileIds::localPath).stream()
                        .toList();
        workspace.changeFolders(folders, List.of());
        documentRequests.adaptTo(params.getCapabilities());
        canWatchFiles = Optional.ofNullable(params.getCapabilities())
                .map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("dormouse", version)));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);

        ServerCapabilities offered = new ServerCapabilities();
        offered.setTextDocumentSync(sync);
        offered.setWorkspace(new WorkspaceServerCapabilities(folders));
        offered.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        offered.setCompletionProvider(new CompletionOptions(false, List.of(" ", ".", "@", "(", "/")));
        offered.setDefinitionProvider(true);
        offered.setDocumentSymbolProvider(true);
        offered.setExecuteCommandProvider(new ExecuteCommandOptions(WorkspaceRequests.COMMANDS));
        offered.setFoldingRangeProvider(true);
        offered.setHoverProvider(true);
        offered.setReferencesProvider(true);
        offered.setRenameProvider(new RenameOptions(true));
        offered.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Highlighting.legend(), true));
        offered.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        offered.setWorkspaceSymbolProvider(true);
        return offered;
    }

    @Override
    public void initialized(InitializedParams params) {
        if (canWatchFiles) {
            var inkFiles = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft("**/*.ink"))));
            // If the editor refuses, a changed file is still noticed at the next edit or request.
            Future<?> unused = client.join()
                    .registerCapability(new RegistrationParams(
                            List.of(new Registration("ink-files", "workspace/didChangeWatchedFiles", inkFiles))));
        }
    }

    @Override
    public CompletableFuture<@Nullable Object> shutdown() {
        hasShutDown = true;
        // Earlier requests are answered first.
        return workspace.askAll(stories -> stories).thenApply(stories -> null);
    }

    @Override
    public void exit() {
        exitStatus.complete(hasShutDown ? 0 : 1);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documentRequests;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return workspaceRequests;
    }
}
