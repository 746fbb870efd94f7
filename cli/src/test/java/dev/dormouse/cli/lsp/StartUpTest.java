package dev.dormouse.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** LSP4J is large, so no other command may pay for it. */
@Timeout(120)
class StartUpTest {
    @TempDir
    Path folder;

    @Test
    void onlyTheServerLoadsLsp4j() throws Exception {
        String story =
                Files.writeString(folder.resolve("story.ink"), "Hello.\n").toString();
        // An option written like this leaves the fast path, so the parser looks at every command's class.
        assertFalse(loadsLsp4j(0, "play", "--seed=1", "--", story));
        // Input that ends before `shutdown` is status 1.
        assertTrue(loadsLsp4j(1, "lsp"));
    }

    private boolean loadsLsp4j(int status, String... arguments) throws Exception {
        Process process = new ProcessBuilder(
                        TestEditor.dormouse(List.of("-verbose:class", "-XX:TieredStopAtLevel=1"), arguments))
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String classes = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(status, process.waitFor());
        assertTrue(classes.contains("dev.dormouse.cli.command.LspCommand "));
        return classes.contains(" org.eclipse.lsp4j.") || classes.contains(" com.google.gson.");
    }
}
