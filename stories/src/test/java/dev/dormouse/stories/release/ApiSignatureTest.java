package dev.dormouse.stories.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that the check of the released API fails on each kind of break, and on no addition. */
class ApiSignatureTest {
    private static final String MODULE = "module sample { exports sample; }";
    private static final String RELEASED = """
            package sample;
            public class Api {
                public static final int SIZE = 16;
                public static class Failure extends RuntimeException {}
                public java.util.List<String> names(int... ids) { return null; }
                public enum Status { ON, OFF }
                public record Point(int x) {}
                public sealed interface Event { record Said() implements Event {} }
                public interface Listener { void hear(); default void rest() {} }
                /** %s */
                public interface Story { void tick(); }
            }
            """.formatted(ApiSignature.NOT_FOR_HOSTS);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exports sample;          | ''                                  | sample is exported
            public enum              | enum                                | Status is enum
            public class Api         | public final class Api              | Api is public class
            public static final int  | public Api(int a) {} public static final int | Api has public new()
            RuntimeException         | Exception                           | Failure extends
            = 16                     | = 32                                | SIZE = 16
            names(                   | titles(                             | names(
            List<String>             | List<Object>                        | names(
            int...                   | int[]                               | names(
            ids)                     | ids) throws Exception               | names(
            OFF                      | OFF, BROKEN                         | Status has only the cases
            record Said              | record Left() implements Event {} record Said | Event has only the cases
            int x                    | int x, int y                        | Point has public new(int)
            void hear();             | void hear(); void see();            | Listener asks hosts only for
            default void rest() {}   | void rest();                        | Listener asks hosts only for
            interface Listener       | interface Listener extends Runnable | Listener asks hosts only for
            void tick();             | ''                                  | tick()
            Only Dormouse            | Nobody                              | Story is implemented only by Dormouse
            """)
    void breakIsNamed(String before, String after, String named) throws Exception {
        List<String> broken = brokenBy(before, after);

        assertTrue(broken.stream().anyMatch(fact -> fact.contains(named)), broken::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public enum   | public void more() {} public interface Extra { void run(); } public enum
            void tick();  | void tick(); void rewind();
            void hear();  | void hear(); default void see() {}
            int x) {      | int x, int y) { public Point(int x) { this(x, 0); }
            """)
    void additionPasses(String before, String after) throws Exception {
        assertEquals(List.of(), brokenBy(before, after));
    }

    private List<String> brokenBy(String before, String after) throws IOException, ReflectiveOperationException {
        assertTrue((MODULE + RELEASED).contains(before), before);
        return ApiSignature.broken(
                List.copyOf(signature("released", MODULE, RELEASED)),
                signature("today", MODULE.replace(before, after), RELEASED.replace(before, after)));
    }

    private SortedSet<String> signature(String name, String module, String source)
            throws IOException, ReflectiveOperationException {
        Path root = folder.resolve(name);
        Path file = Files.createDirectories(root.resolve("sample")).resolve("Api.java");
        Files.writeString(file, source);
        String[] arguments = {"-proc:none", "-cp", root.toString(), file.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        Files.writeString(root.resolve("module-info.java"), module);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()})) {
            return ApiSignature.of(root, "sample", loader);
        }
    }
}
