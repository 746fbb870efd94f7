package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.tools.editor.CursorContext;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about one document. */
final class DocumentRequests implements TextDocumentService {
    private final Workspace workspace;
    private volatile boolean hoversHaveLinks;

    DocumentRequests(Workspace workspace) {
        this.workspace = workspace;
    }

    /** An editor that names its Markdown parser renders links. The others would show their addresses. */
    void adaptTo(@Nullable ClientCapabilities client) {
        hoversHaveLinks = client != null
                && client.getGeneral() != null
                && client.getGeneral().getMarkdown() != null;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem opened = params.getTextDocument();
        workspace.put(Document.open(opened.getUri(), opened.getVersion(), opened.getText()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        Document document = workspace.document(params.getTextDocument().getUri());
        if (document != null) {
            for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                document = document.changed(params.getTextDocument().getVersion(), change);
            }
            workspace.put(document);
        }
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        workspace.remove(params.getTextDocument().getUri());
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        workspace.filesChanged();
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        Position at = params.getPosition();
        return workspace.askQuickly(
                params.getTextDocument(),
                view -> view.compiledOffset(at).isPresent(),
                view -> HoverText.at(view, at, hoversHaveLinks));
    }

    @Override
    public CompletableFuture<@Nullable Either<List<CompletionItem>, CompletionList>> completion(
            CompletionParams params) {
        CursorContext context = contextAt(params);
        if (context == null || !Completions.areWanted(context, params.getContext())) {
            return CompletableFuture.completedFuture(Either.forLeft(List.of()));
        }
        return workspace.askQuickly(
                params.getTextDocument(),
                view -> true,
                view -> Either.forRight(Completions.at(view, params.getPosition(), context)));
    }

    @Override
    public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
        CursorContext context = contextAt(params);
        CursorContext.Call call = context == null ? null : context.call();
        if (call == null) {
            return CompletableFuture.completedFuture(null);
        }
        return workspace.askQuickly(
                params.getTextDocument(), view -> true, view -> Signatures.of(view, params.getPosition(), call));
    }

    private @Nullable CursorContext contextAt(TextDocumentPositionParams params) {
        Document document = workspace.document(params.getTextDocument().getUri());
        return document == null ? null : CursorContext.at(document.source(), document.offset(params.getPosition()));
    }

    @Override
    public CompletableFuture<@Nullable Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return workspace.ask(
                params.getTextDocument(), view -> Either.forLeft(Navigation.definition(view, params.getPosition())));
    }

    @Override
    public CompletableFuture<@Nullable List<? extends Location>> references(ReferenceParams params) {
        boolean withDeclaration =
                params.getContext() == null || params.getContext().isIncludeDeclaration();
        return workspace.ask(
                params.getTextDocument(), view -> Navigation.references(view, params.getPosition(), withDeclaration));
    }

    @Override
    public CompletableFuture<@Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        return workspace.ask(
                params.getTextDocument(), view -> Either3.forFirst(Renaming.prepare(view, params.getPosition())));
    }

    @Override
    public CompletableFuture<@Nullable WorkspaceEdit> rename(RenameParams params) {
        return workspace.ask(
                params.getTextDocument(),
                view -> Renaming.of(workspace, view, params.getPosition(), params.getNewName()));
    }

    @Override
    public CompletableFuture<@Nullable List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return workspace.ask(
                params.getTextDocument(),
                view -> Outline.of(view).stream()
                        .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                        .toList());
    }

    @Override
    public CompletableFuture<@Nullable List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        return workspace.ask(params.getTextDocument(), Folding::of);
    }

    @Override
    public CompletableFuture<@Nullable SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return workspace.ask(params.getTextDocument(), Highlighting::of);
    }

    @Override
    public CompletableFuture<@Nullable List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return workspace.ask(
                params.getTextDocument(),
                view -> QuickFixes.within(view, params.getRange()).stream()
                        .map(Either::<Command, CodeAction>forRight)
                        .toList());
    }
}
