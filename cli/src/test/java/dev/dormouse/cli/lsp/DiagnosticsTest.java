package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends ServerFixture {
    @BeforeEach
    void writeStory() throws IOException {
        write("main.ink", "INCLUDE parts/inn.ink\nVAR gold = 1\n-> harbour\n");
        write("parts/inn.ink", "=== harbour ===\nYou have {gold}.\n-> END\n");
    }

    @Test
    void aLargeStoryShowsAFilesMistakesFirstAndKeepsItsWarningsWhileProseIsTyped() throws Exception {
        write("rain.ink", "=== rain\n" + "The rain goes on and on, and nobody comes.\n".repeat(6000) + "-> END\n");
        write("main.ink", "INCLUDE rain.ink\nVAR unused = 0\nHello.\n-> rain\n");
        open("main.ink");
        assertEquals(List.of(List.of("W0803")), codesSentAfter("Hello.", "Hello there."));
        assertEquals(List.of(List.of("E0204")), codesSentAfter("-> rain", "-> rein"));
        assertEquals(List.of(List.of(), List.of("W0803")), codesSentAfter("-> rein", "-> rain"));
    }

    private List<List<String>> codesSentAfter(String old, String replacement) throws Exception {
        editor.published.clear();
        editor.replace("main.ink", old, replacement);
        problems();
        return editor.published.stream()
                .map(file -> file.getDiagnostics().stream()
                        .map(found -> found.getCode().getLeft())
                        .toList())
                .toList();
    }

    @Test
    void unsavedTextIsCheckedAcrossIncludes() throws Exception {
        open("parts/inn.ink");
        assertEquals(List.of(), problems());
        editor.replace("parts/inn.ink", "harbour", "harbor");
        assertEquals(List.of("E0204 main.ink:3 harbour"), problems());
        editor.replace("parts/inn.ink", "harbor ===\nYou have {gold}", "harbour ===\nNothing");
        assertEquals(List.of("W0803 main.ink:2 gold"), problems());
        editor.close("parts/inn.ink");
        assertEquals(List.of(), problems());
    }

    @Test
    void aQuickFixMakesTheCompilersEdit() throws Exception {
        open("main.ink");
        editor.replace("main.ink", "-> harbour", "🦉 -> harbor");
        Position start = new Position(2, 0);
        CodeAction fix = TestEditor.await(editor.documents.codeAction(new CodeActionParams(
                        editor.id("main.ink"), new Range(start, start), new CodeActionContext(List.of()))))
                .get(0)
                .getRight();
        assertEquals("Did you mean `harbour`, the knot at parts/inn.ink:1?", fix.getTitle());
        assertEquals(
                Map.of(
                        editor.uri("main.ink"),
                        List.of(new TextEdit(new Range(new Position(2, 6), new Position(2, 12)), "harbour"))),
                fix.getEdit().getChanges());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void positionsCountUtf16UnitsWhateverTheLineEnds(String lineEnd) throws Exception {
        write("parts/inn.ink", "=== harbour ===\n{gold}\n👩‍🚀 Café e\u0301 {purse}\n-> END\n".replace("\n", lineEnd));
        write("main.ink", "\uFEFF🦉 {été}\nINCLUDE parts/inn.ink\nVAR gold = 1\n-> harbour\n".replace("\n", lineEnd));
        open("main.ink");
        assertEquals(List.of("E0205 main.ink:1 été", "E0205 parts/inn.ink:3 purse"), problems());
        editor.replace("main.ink", "été", "gold} 🦉" + lineEnd + "🦉 {où");
        assertEquals(List.of("E0205 main.ink:2 où", "E0205 parts/inn.ink:3 purse"), problems());
    }

    @Test
    void aMainFileElsewhereInTheWorkspaceIsFound() throws Exception {
        write("shared é/sea #1.ink", "=== sea ===\n{depth} -> END\n");
        write("voyage/voyage.ink", "INCLUDE chapter.ink\nVAR depth = 9\n-> sea\n");
        write("voyage/chapter.ink", "INCLUDE ../shared é/sea #1.ink\n");
        InitializeParams params = TestEditor.plain();
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "work")));
        start(params);
        open("shared é/sea #1.ink");
        assertEquals(List.of(), problems());
        var mainFile = new ExecuteCommandParams("dormouse.mainFile", List.of(editor.uri("shared é/sea #1.ink")));
        assertEquals(
                editor.uri("voyage/voyage.ink"),
                TestEditor.await(editor.server.getWorkspaceService().executeCommand(mainFile)));
    }

    @Test
    void aFileLeavesAndJoinsAStoryAsItsIncludeIsTyped() throws Exception {
        open("parts/inn.ink");
        open("main.ink");
        editor.replace("main.ink", "inn.ink", "in");
        assertEquals(List.of("E0001 main.ink:1 parts/in", "E0205 parts/inn.ink:2 gold"), problems());
        editor.replace("main.ink", "parts/in", "parts/inn.ink");
        assertEquals(List.of(), problems());
    }

    @Test
    void changesOnDiskAreNoticedWithoutBeingAnnounced() throws Exception {
        open("main.ink");
        Files.delete(folder.resolve("parts/inn.ink"));
        assertEquals(List.of("E0001 main.ink:1 parts/inn.ink"), problems());
        write("parts/inn.ink", "=== harbour ===\nTODO: {gold}\n{gold} -> END\n");
        assertEquals(List.of("T0101 parts/inn.ink:2 TODO: {gold}"), problems());
    }

    @Test
    void aFileWhoseMainFileIsDeletedStandsAlone() throws Exception {
        open("parts/inn.ink");
        Files.delete(folder.resolve("main.ink"));
        assertEquals(List.of("E0205 parts/inn.ink:2 gold"), problems());
    }

    @Test
    void filesThatIncludeEachOtherAreReported() throws Exception {
        write("a.ink", "INCLUDE b.ink\n");
        write("b.ink", "INCLUDE a.ink\n");
        open("b.ink");
        assertEquals(List.of("E0002 a.ink:1 b.ink"), problems());
    }

    @Test
    void aDocumentThatWasNeverSavedIsChecked() throws Exception {
        start(TestEditor.plain());
        editor.open("untitled:Untitled-1", "-> nowhere\n");
        assertEquals(
                "E0204",
                editor.awaitDiagnostics("untitled:Untitled-1").get(0).getCode().getLeft());
    }

    @Test
    void badRequestsAreAnsweredAndTheServerGoesOn() throws Exception {
        open("main.ink");
        assertNull(
                TestEditor.await(editor.documents.hover(new HoverParams(editor.id("closed.ink"), new Position(0, 0)))));
        assertNull(
                TestEditor.await(editor.documents.hover(new HoverParams(editor.id("main.ink"), new Position(99, 99)))));
        WorkspaceService workspace = editor.server.getWorkspaceService();
        assertEquals(
                "There is no command named `fly`.",
                refusal(workspace.executeCommand(new ExecuteCommandParams("fly", List.of())))
                        .getMessage());
        assertEquals(
                "`dormouse.mainFile` needs the URI of an open ink file as its first argument.",
                refusal(workspace.executeCommand(new ExecuteCommandParams("dormouse.mainFile", List.of(7))))
                        .getMessage());
        assertEquals(List.of(), problems());
    }
}
