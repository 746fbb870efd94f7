package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.internal.marks.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest extends ServerFixture {
    private static final String INN = """
            /* The inn,
               by night. */
            === inn ===
            #@local
            - (door) 🦉 {gold} // a note
            -> bar(1, -> inn)

            = bar(coins, -> back)
            * [Pay]
              ~ gold -= MAX(coins, PRICE)
              * * [Thanks] -> back
            * {Moods ? calm} [Stay]
            - {gold:
              - 0: Poor.
              - else: Rich.
            }
            -> END
            """;

    @BeforeEach
    void openStory() throws Exception {
        write(
                "main.ink",
                "INCLUDE inn.ink\nVAR gold = 1\nCONST PRICE = 2\nLIST Moods = (calm),\n  cross\n-> inn.door\n");
        write("inn.ink", INN.replace("\n", "\r\n"));
        open("inn.ink");
    }

    @Test
    void definitionsAreFoundAcrossFiles() throws Exception {
        open("main.ink");
        assertEquals(List.of("main.ink:2 gold"), definition("inn.ink", "🦉 {‸gold"));
        assertEquals(List.of("main.ink:4 calm"), definition("inn.ink", "calm‸}"));
        assertEquals(List.of("inn.ink:8 back"), definition("inn.ink", "] -> b‸ack"));
        assertEquals(List.of("inn.ink:3 inn"), definition("main.ink", "i‸nn.door"));
        assertEquals(List.of("inn.ink:5 door"), definition("main.ink", "inn.d‸oor"));
        assertEquals(List.of("inn.ink:1 "), definition("main.ink", "inn.i‸nk"));
        assertEquals(List.of(), definition("inn.ink", "M‸AX"));
    }

    private List<String> definition(String file, String around) throws Exception {
        return quoted(TestEditor.await(
                        editor.documents.definition(new DefinitionParams(editor.id(file), editor.at(file, around))))
                .getLeft());
    }

    private List<String> quoted(List<? extends Location> locations) {
        return locations.stream()
                .map(location -> editor.quote(location.getUri(), location.getRange()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void referencesIncludeTheDeclarationOnRequest(boolean withDeclaration) throws Exception {
        var params = new ReferenceParams(
                editor.id("inn.ink"), editor.at("inn.ink", "{g‸old}"), new ReferenceContext(withDeclaration));
        assertEquals(
                List.of("main.ink:2 gold", "inn.ink:5 gold", "inn.ink:10 gold", "inn.ink:13 gold")
                        .subList(withDeclaration ? 0 : 1, 4),
                quoted(TestEditor.await(editor.documents.references(params))));
    }

    @Test
    void aRenameReachesEveryStoryThatSharesAFile() throws Exception {
        write("other.ink", "INCLUDE inn.ink\nVAR gold = 5\nVAR tin = 0\nCONST PRICE = 1\nLIST Moods = calm\n-> inn\n");
        write("apart.ink", "VAR gold = 7\n");
        List<String> edited = new ArrayList<>();
        TestEditor.await(rename("purse"))
                .getChanges()
                .forEach((uri, edits) -> edits.forEach(
                        edit -> edited.add(editor.quote(uri, edit.getRange()) + ">" + edit.getNewText())));
        assertEquals(
                List.of(
                        "inn.ink:5 gold>purse",
                        "inn.ink:10 gold>purse",
                        "inn.ink:13 gold>purse",
                        "main.ink:2 gold>purse",
                        "other.ink:2 gold>purse"),
                edited);
        assertEquals(
                "`gold` cannot be renamed to `tin`: at other.ink:3, `tin` is declared twice.",
                refusal(rename("tin")).getMessage());
    }

    private CompletableFuture<WorkspaceEdit> rename(String newName) throws IOException {
        return editor.documents.rename(
                new RenameParams(editor.id("inn.ink"), editor.at("inn.ink", "{g‸old}"), newName));
    }

    @Test
    void onlyTheStorysOwnNamesCanBeRenamed() throws Exception {
        Range range = TestEditor.await(editor.documents.prepareRename(
                        new PrepareRenameParams(editor.id("inn.ink"), editor.at("inn.ink", "(d‸oor"))))
                .getFirst();
        assertEquals("inn.ink:5 door", editor.quote(editor.uri("inn.ink"), range));
        assertEquals(
                "`END` is built in, so it cannot be renamed.",
                refusal(editor.documents.prepareRename(
                                new PrepareRenameParams(editor.id("inn.ink"), editor.at("inn.ink", "E‸ND"))))
                        .getMessage());
    }

    @Test
    void theOutlineNests() throws Exception {
        open("main.ink");
        assertEquals("inn 3-17 [door 5-5 [], bar 8-17 []]", outline("inn.ink"));
        assertEquals("gold 2-2 [], PRICE 3-3 [], Moods 4-5 [calm 4-4 [], cross 5-5 []]", outline("main.ink"));
        editor.replace("inn.ink", "=== inn ===", "=== the inn ===");
        assertEquals("=== the inn === 3-17 [door 5-5 [], bar 8-17 []]", outline("inn.ink"));
    }

    private String outline(String file) throws Exception {
        return outline(
                TestEditor.await(editor.documents.documentSymbol(new DocumentSymbolParams(editor.id(file)))).stream()
                        .map(Either::getRight)
                        .toList());
    }

    private static String outline(List<DocumentSymbol> symbols) {
        return symbols.stream()
                .map(symbol -> symbol.getName() + " "
                        + (symbol.getRange().getStart().getLine() + 1) + "-"
                        + (symbol.getRange().getEnd().getLine() + 1) + " [" + outline(symbol.getChildren()) + "]")
                .collect(Collectors.joining(", "));
    }

    @Test
    void symbolsAreSearchedByTheirFullNames() throws Exception {
        var found = TestEditor.await(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("OO")));
        assertEquals(
                List.of("Moods", "inn.door", "Moods.calm", "Moods.cross"),
                found.map(
                                old -> old.stream().map(NavigationTest::nameOf),
                                all -> all.stream().map(WorkspaceSymbol::getName))
                        .toList());
    }

    @SuppressWarnings("deprecation") // LSP4J reads the answer as the older of its two forms.
    private static String nameOf(SymbolInformation symbol) {
        return symbol.getName();
    }

    @Test
    void sectionsChoicesBlocksAndCommentsFold() throws Exception {
        assertEquals(
                List.of("3-17", "8-17", "9-11", "13-16", "1-2"),
                TestEditor.await(editor.documents.foldingRange(new FoldingRangeRequestParams(editor.id("inn.ink"))))
                        .stream()
                        .map(range -> (range.getStartLine() + 1) + "-" + (range.getEndLine() + 1))
                        .toList());
    }

    @Test
    void namesAreColouredByWhatTheyStandFor() throws Exception {
        SemanticTokensLegend legend =
                editor.capabilities.getSemanticTokensProvider().getLegend();
        List<Integer> data = TestEditor.await(
                        editor.documents.semanticTokensFull(new SemanticTokensParams(editor.id("inn.ink"))))
                .getData();
        StringBuilder tokens = new StringBuilder();
        int line = 0;
        int column = 0;
        for (int i = 0; i < data.size(); i += 5) {
            line += data.get(i);
            column = data.get(i + 1) + (data.get(i) == 0 ? column : 0);
            tokens.append(INN.lines().toList().get(line), column, column + data.get(i + 2))
                    .append(": ")
                    .append(legend.getTokenTypes().get(data.get(i + 3)));
            BitSet.valueOf(new long[] {data.get(i + 4)}).stream()
                    .forEach(bit ->
                            tokens.append(' ').append(legend.getTokenModifiers().get(bit)));
            tokens.append('\n');
        }
        assertEquals("""
                /* The inn,: comment
                   by night. */: comment
                inn: class declaration
                #@local: decorator
                door: class declaration
                gold: variable
                // a note: comment
                bar: class
                inn: class
                bar: class declaration
                coins: parameter declaration
                back: parameter declaration
                gold: variable modification
                MAX: function defaultLibrary
                coins: parameter
                PRICE: variable readonly
                back: parameter
                Moods: enum
                calm: enumMember
                gold: variable
                END: keyword
                """, tokens.toString());
    }

    @Test
    void halfTypedLinesAreCompleted() throws Exception {
        assertEquals(
                List.of("door", "DONE"),
                completed("🦉 -> do").stream().sorted(Comparator.reverseOrder()).toList());
        assertEquals(List.of("gold"), completed("You have {gol"));
        assertEquals(List.of("calm", "cross"), completed("{Moods has c").subList(0, 2));
        assertEquals(Stream.of(Mark.values()).map(Mark::word).toList(), completed("#@"));
        assertEquals(List.of(), completed("You have gol"));
        write("parts/yard.ink", "");
        assertEquals(List.of("parts/"), completed("INCLUDE "));
        assertEquals(List.of("parts/yard.ink"), completed("INCLUDE parts/y"));
    }

    private List<String> completed(String typed) throws Exception {
        editor.replace("inn.ink", "-> END", typed + "\r\n-> END");
        List<String> labels = editor.complete("inn.ink", editor.at("inn.ink", "‸\r\n-> END"));
        editor.replace("inn.ink", typed + "\r\n-> END", "-> END");
        return labels;
    }

    @Test
    void signatureHelpPointsAtTheArgument() throws Exception {
        assertEquals("bar(coins, -> back) at -> back", signature("bar(1, ‸"));
        editor.replace("inn.ink", "-> END", "~ SLEEP_UNTIL_OR(MAX(1, 2) > 1, \r\n");
        assertEquals("SLEEP_UNTIL_OR(condition, seconds) at seconds", signature("> 1, ‸"));
        assertEquals("MAX(a, b) at a", signature("(MAX(‸"));
    }

    private String signature(String around) throws Exception {
        SignatureHelp help = TestEditor.await(editor.documents.signatureHelp(
                new SignatureHelpParams(editor.id("inn.ink"), editor.at("inn.ink", around))));
        SignatureInformation only = help.getSignatures().get(0);
        var place =
                only.getParameters().get(help.getActiveParameter()).getLabel().getRight();
        return only.getLabel() + " at " + only.getLabel().substring(place.getFirst(), place.getSecond());
    }
}
