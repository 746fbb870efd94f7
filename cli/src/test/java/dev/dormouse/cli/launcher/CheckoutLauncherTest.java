package dev.dormouse.cli.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * When {@code ./dormouse} rebuilds. A script stands in for Maven, and builds a program that prints its source and its
 * arguments.
 */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo build >>"$HOME/builds"
            echo '[INFO] Building Dormouse runtime 1.0'
            sleep "${BUILD_SECONDS:-0}"
            source=$(cat cli/src/main/Main.java)
            [ "$source" != broken ] || { echo '[ERROR] Main.java: cannot find symbol'; exit 1; }
            case "$*" in *cli/cluster*) module=cli/cluster ;; *) module=cli ;; esac
            bin=$module/target/launcher/dormouse-1.0/dormouse-1.0/bin
            mkdir -p $bin $bin/../lib/${module#cli}
            case "$*" in *-Pjs*) touch $bin/../lib/dormouse-js-1.0.jar ;; esac
            echo "#!/bin/sh
            printf '[%s]' $source \\"\\$@\\"" >$bin/dormouse
            chmod +x $bin/dormouse
            """;

    private static final String CHECKOUT = """
            mkdir tools 'my checkout' && mv mvn tools && chmod +x tools/mvn && cd 'my checkout'
            cp "$ROOT/dormouse" .
            for module in runtime runtime/js compiler cli cli/cluster; do mkdir -p $module/src/main; touch $module/pom.xml; done
            touch pom.xml runtime/js/bundle.xml runtime/src/main/Old.java
            echo first >cli/src/main/Main.java
            find . -exec touch -t 200001010000 {} +
            """;

    /** Makes the build older than any edit, even where the file system counts whole seconds. */
    private static final String AGE_BUILD = "touch -t 200101010000 'my checkout/target/launcher/current'";

    private static final String LAUNCH = "'my checkout/dormouse'";

    @TempDir
    Path home;

    private Shell shell;

    @BeforeEach
    void checkOut() throws Exception {
        Files.writeString(home.resolve("mvn"), MAVEN);
        shell = new Shell(
                home,
                Map.of(
                        "HOME", home.toString(),
                        "ROOT", System.getProperty("dormouse.root"),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "PATH", home.resolve("tools") + ":" + System.getenv("PATH")));
        assertEquals(new Outcome(0, "", ""), shell.run(CHECKOUT));
    }

    @Test
    void buildsOnceWithProgressOnStandardError() throws Exception {
        assertEquals(
                new Outcome(0, "[first][a b][][*]", "Building Dormouse...\n  runtime\n"),
                shell.run(LAUNCH + " 'a b' '' '*'"));
        assertEquals(new Outcome(0, "[first]", ""), shell.run(LAUNCH));
        assertEquals(1, builds());
    }

    @ParameterizedTest
    @ValueSource(strings = {"touch cli/src/main/Main.java", "rm runtime/src/main/Old.java", "touch compiler/pom.xml"})
    void rebuildsAfterAChange(String change) throws Exception {
        shell.run(LAUNCH + "; " + AGE_BUILD + "; " + LAUNCH);
        assertEquals(1, builds());
        shell.run("cd 'my checkout'; " + change + "; ./dormouse; ./dormouse");
        assertEquals(2, builds());
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve --database url", "serve --database=url", "rooms copy --to=jdbc:url"})
    void buildsTheClusterModuleOnlyForADatabase(String command) throws Exception {
        String editModule = AGE_BUILD + "; touch 'my checkout/cli/cluster/pom.xml'; ";
        shell.run(LAUNCH + " serve; " + editModule + LAUNCH + " play");
        assertEquals(1, builds());
        assertTrue(Files.notExists(home.resolve("my checkout/cli/cluster/target")));
        shell.run("touch -t 200001010000 'my checkout/cli/cluster/pom.xml'");
        shell.run(LAUNCH + " " + command + "; " + LAUNCH + " " + command + "; " + LAUNCH + " play");
        assertEquals(2, builds());
        shell.run(editModule + LAUNCH + " " + command);
        assertEquals(3, builds());
    }

    @Test
    void buildsTheJavaScriptRuntimeOnlyForExport() throws Exception {
        shell.run(LAUNCH + " play export");
        assertEquals(1, builds());
        shell.run(LAUNCH + " export; " + LAUNCH + " export; " + LAUNCH + " play");
        assertEquals(2, builds());
        shell.run(AGE_BUILD + "; touch 'my checkout/runtime/js/bundle.xml'; " + LAUNCH + " play");
        assertEquals(2, builds());
        shell.run(LAUNCH + " export");
        assertEquals(3, builds());
    }

    @Test
    void aSourceFromTheFutureIsBuiltOnceForEachEdit() throws Exception {
        String postdate = "touch -t 209901010000 'my checkout/cli/src/main/Main.java'; ";
        assertEquals(
                "[first][first]", shell.run(postdate + LAUNCH + "; " + LAUNCH).out());
        assertEquals(1, builds());
        assertEquals("[second]", shell.run(edit("second") + postdate + LAUNCH).out());
    }

    @Test
    void startsThroughLinksFromAnotherFolder() throws Exception {
        Outcome outcome = shell.run("""
                mkdir -p a/b 'c d'
                ln -s '../../my checkout/dormouse' a/b/near
                ln -s "$HOME/a/b/near" 'c d/far'
                cd /
                "$HOME/c d/far" one
                cd "$HOME/a/b" && sh near two
                """);
        assertEquals("[first][one][first][two]", outcome.out());
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Outcome outcome = shell.run("export BUILD_SECONDS=1; " + LAUNCH + " & " + LAUNCH + "; wait");
        assertEquals("[first][first]", outcome.out());
        assertEquals(1, builds());
    }

    @Test
    void takesOverTheLockOfADeadBuild() throws Exception {
        String deadLock =
                "mkdir -p 'my checkout/target/launcher'; ln -s $(sh -c 'echo $$') 'my checkout/target/launcher/lock'; ";
        assertEquals("[first]", shell.run(deadLock + LAUNCH).out());
    }

    @Test
    void aFailedBuildShowsWhyAndRunsNothingStale() throws Exception {
        shell.run(LAUNCH + "; " + AGE_BUILD);
        Outcome outcome = shell.run(edit("broken") + LAUNCH);
        assertEquals(2, outcome.status());
        assertEquals("", outcome.out());
        assertTrue(outcome.err().contains("cannot find symbol\ndormouse: the build failed"), outcome.err());
        assertEquals("[mended]", shell.run(edit("mended") + LAUNCH).out());
    }

    @Test
    void namesTheMissingTool() throws Exception {
        String noTools = "PATH=/nowhere; ";
        assertTrue(shell.run(noTools + LAUNCH).err().startsWith("dormouse: building needs Maven."));
        assertTrue(
                shell.run(noTools + "unset JAVA_HOME; " + LAUNCH).err().startsWith("dormouse: building needs Java."));
        assertTrue(shell.run("JAVA_HOME=/nowhere " + LAUNCH).err().startsWith("dormouse: JAVA_HOME is /nowhere,"));
    }

    private static String edit(String source) {
        return "echo " + source + " >'my checkout/cli/src/main/Main.java'; ";
    }

    private int builds() throws IOException {
        return Files.readAllLines(home.resolve("builds")).size();
    }
}
