package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real editor, set up with the manual's own lines. Without Neovim it is skipped, or fails if the build is a CI run. */
class NeovimTest {
    private static final String VAULT =
            "INCLUDE parts/guard.ink\nVAR alarm = false\n~ SPAWN(-> guard)\n* [Break the case]\n  ~ alarm = true\n- -> END\n";
    private static final String GUARD =
            "=== guard ===\r\n~ SLEEP_UNTIL(alarm)\r\nHalt!\r\n* [Run] 👩‍🚀 Café {alarm} -> gaurd\r\n";

    @TempDir
    Path folder;

    @Test
    void aWriterFixesHoversCompletesAndRenames() throws Exception {
        Optional<Path> neovim = Stream.of(System.getenv("PATH").split(File.pathSeparator, 0))
                .map(entry -> Path.of(entry, "nvim"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(
                neovim.isPresent() || System.getenv("CI") != null,
                "no real editor is tested, since nvim is not on the PATH");
        Files.writeString(folder.resolve("vault.ink"), VAULT);
        Files.writeString(folder.resolve("fr.po"), "msgid \"\"\nmsgstr \"Language: fr\\n\"\n");
        Path guard =
                Files.writeString(Files.createDirectory(folder.resolve("parts")).resolve("guard.ink"), GUARD);

        String output = run(neovim.orElseThrow(() -> new AssertionError("a CI run needs nvim on the PATH")));

        assertEquals("""
                E0204 on gaurd
                fix: Did you mean `guard`, the knot at parts/guard.ink:1?
                hover ends: - `vault.ink:5` `~ alarm = true`
                E0205 on ala
                completed: 🦉 é {alarm}
                refused: `alarm` cannot be renamed to `guard`: at vault.ink:2, this variable cannot be called `guard`, as that name is taken.
                definition: sirène = false
                to translate, on line 4: fr is missing: [Break the case]
                """, Files.readString(folder.resolve("notes.txt")).replace(" [dormouse]", ""), output);
        assertEquals(VAULT.replace("alarm", "sirène"), Files.readString(folder.resolve("vault.ink")));
        assertEquals(
                GUARD.replace("gaurd", "guard")
                        .replace("Halt!", "Halt!\r\n🦉 é {alarm}")
                        .replace("alarm", "sirène"),
                Files.readString(guard));
    }

    private String run(Path neovim) throws Exception {
        String manual = Files.readString(Path.of(System.getProperty("dormouse.root"), "docs/writers/editors.md"));
        Matcher setUp = Pattern.compile("(?ms)^```lua\\R(.*?)^```").matcher(manual);
        assertTrue(setUp.find(), "the manual has no set-up for Neovim");
        Files.writeString(folder.resolve("init.lua"), setUp.group(1));
        Files.copy(Path.of(NeovimTest.class.getResource("writer.lua").toURI()), folder.resolve("writer.lua"));

        Path bin = Files.createDirectory(folder.resolve("bin"));
        String java = TestEditor.dormouse(List.of("-XX:TieredStopAtLevel=1")).stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        assertTrue(Files.writeString(bin.resolve("dormouse"), "#!/bin/sh\nexec " + java + " \"$@\"\n")
                .toFile()
                .setExecutable(true));

        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(
                        neovim.toString(),
                        "--headless",
                        "-n",
                        "-i",
                        "NONE",
                        "-u",
                        "init.lua",
                        "-c",
                        "luafile writer.lua")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
        Stream.of("CONFIG", "CACHE", "DATA", "STATE")
                .forEach(kind -> builder.environment().put("XDG_" + kind + "_HOME", bin.toString()));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertTrue(process.waitFor(3 * TestEditor.PATIENCE_SECONDS, TimeUnit.SECONDS), "Neovim did not finish");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return Files.readString(log);
    }
}
