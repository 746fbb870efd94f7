package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import dev.dormouse.cli.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TranslationGapsTest extends ServerFixture {
    @BeforeEach
    void translateTwoLines() throws Exception {
        write("main.ink", "Good evening. #id:a\nThe ferry is late again. #id:b\nNobody comes. #id:c\n");
        Path french = folder.resolve("fr.po");
        assertEquals(
                0,
                Outcome.of("", "translate", folder.resolve("main.ink"), "--language", "fr", "-o", french)
                        .status());
        write(
                "fr.po",
                Files.readString(french)
                        .replaceAll("(evening\\.\"|again\\.\")(\\R)msgstr \"\"", "$1$2msgstr \"Voilà.\""));
        open("main.ink");
    }

    @Test
    void unsavedRewordingMakesALineOutOfDate() throws Exception {
        assertEquals(List.of("2 missing: fr is missing: Nobody comes."), gaps(editor.uri("fr.po")));
        editor.replace("main.ink", "late", "early");
        assertEquals(
                List.of(
                        "1 outOfDate: fr is out of date: The ferry is early again.",
                        "2 missing: fr is missing: Nobody comes."),
                gaps("fr.po"));
    }

    @Test
    void aFileThatCannotBeUsedIsNamed() {
        assertEquals(
                "`de.po` cannot be read: there is no such file.",
                refusal(ask("de.po")).getMessage());
        assertEquals(
                "E0501 at main.ink:1: `main.ink` is not a kind of file that holds a translation.",
                refusal(ask("main.ink")).getMessage());
        assertEquals("Name at least one translator's file.", refusal(ask()).getMessage());
    }

    private CompletableFuture<Object> ask(String... files) {
        List<Object> arguments = new ArrayList<>(List.of(editor.uri("main.ink")));
        arguments.addAll(List.of(files));
        return editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams("dormouse.translations", arguments));
    }

    private List<String> gaps(String file) throws Exception {
        return new Gson()
                .toJsonTree(TestEditor.await(ask(file))).getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(gap -> gap.getAsJsonObject("range")
                                        .getAsJsonObject("start")
                                        .get("line")
                                        .getAsInt() + " " + gap.get("status").getAsString() + ": "
                                + gap.get("message").getAsString())
                        .toList();
    }
}
