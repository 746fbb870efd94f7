package dev.dormouse.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.internal.tools.lint.Lints;
import dev.dormouse.runtime.Program;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The warnings about choices and flows come where they matter, and not elsewhere. */
class FlowLintsTest {
    /** Another flow changes {@code open}. Only the main flow changes {@code own}. */
    private static final String WORLD = """
            VAR open = true
            VAR own = 0
            #@host
            VAR weather = 0
            #@local
            VAR mine = 0
            VAR rule = -> is_open
            VAR other = -> slam
            ~ SPAWN(-> porter)
            ~ own = 1
            ~ temp t = 0
            %s
            + [Wait] -> END
            === porter ===
            ~ open = false
            ~ mine = 1
            -> DONE
            === function is_open ===
            ~ return open
            === function slam ===
            ~ open = false
            === function next(ref n) ===
            ~ n++
            ~ return n
            === function peek(ref n) ===
            ~ return n
            """;

    /** A semicolon in a story stands for a line end. */
    private static String codes(String story) {
        Program program = InkCompiler.compileText(story.replace(';', '\n')).program();
        return Lints.of(program, SourceResolver.of(Map.of())).stream()
                .map(Diagnostic::code)
                .filter(code -> code.startsWith("W081"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            W0810 $ + {next(t) == 1} [Go] -> END
            W0810 $ + {next(own) == 1} [Go] -> END
            W0810 $ + {slam()} [Go] -> END
            W0810 $ + {other()} [Go] -> END
            W0810 $ ~ rule = -> slam; + {rule()} [Go] -> END
            ''    $ + {rule()} [Go] -> END
            ''    $ + {peek(t) == 1} [Go] -> END
            W0811 $ {open:; + [Go] -> END; }
            W0811 $ {open:; Shut.; - else:; + [Go] -> END; }
            W0811 $ {; - own == 5: Five.; - is_open():; + [Go] -> END; }
            W0811 $ {open:; {own > 0:; + [Go] -> END; }; }
            W0811 $ {weather > 0:; + [Go] -> END; }
            W0811 $ {NOW() < 5:; + [Go] -> END; }
            ''    $ {own > 0:; + [Go] -> END; }
            ''    $ {mine > 0:; + [Go] -> END; }
            ''    $ {open:; + {open} [Go] -> END; }
            ''    $ {open: Open.|Shut.}
            ''    $ {open: -> END}
            ''    $ + {NOW() < 5} [Go] -> END
            W0813 $ + [Go {open: in|away}] -> END
            W0813 $ + It is {NOW()} [now] -> END
            ''    $ + [Pay {own} or {mine} or {t}] -> END
            ''    $ + [Go] It is {open}. -> END
            ''    $ ~ STOP(-> porter)
            """)
    void inAStoryWithLiveChoices(String expected, String lines) {
        assertEquals(expected, codes(WORLD.formatted(lines)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            ''    $ VAR n = 0; + {RANDOM(0, 1)} [Go {NOW()}] -> END
            W0812 $ + {late()} [Go] -> END; == function late; ~ return NOW() > 5
            W0813 $ VAR n = 0; ~ SPAWN(-> a); ~ SPAWN(-> a); == a; + [Take {n}]; ~ n++; - -> DONE
            ''    $ VAR n = 0; ~ SPAWN(-> a); == a; + [Take {n}]; ~ n++; - -> DONE
            W0813 $ VAR n = 0; == a; #@player; + [Take {n}]; ~ n++; - -> DONE
            W0814 $ ~ STOP(-> a); -> a; == a; -> END
            ''    $ ~ STOP(-> a); == a; -> END
            ''    $ ~ STOP(-> a); == a; #@player; -> END
            ''    $ VAR k = -> a; ~ SPAWN(k); ~ STOP(-> a); -> a; == a; -> END
            W0815 $ #@local; VAR n = 0; ~ SPAWN(-> b); == a; #@player; ~ n = 1; -> END; == b; {n} {n} -> END
            ''    $ #@local; VAR n = 0; ~ n = 2; {n}; == a; #@player; ~ n = 1; -> END
            ''    $ #@local; VAR n = 0; == a; #@player; ~ n = 1; {n} -> END
            ''    $ #@local; #@host; VAR n = 0; {n}; == a; #@player; ~ n = 1; -> END
            """)
    void inAWholeStory(String expected, String story) {
        assertEquals(expected, codes("\n" + story));
    }
}
