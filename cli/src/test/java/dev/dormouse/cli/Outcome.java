package dev.dormouse.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A command's exit status and output. */
public record Outcome(int status, String out, String err) {
    /** Runs a command in this process, with the given text on standard input. Paths may be among the arguments. */
    public static Outcome of(String input, Object... arguments) {
        return of(input.getBytes(UTF_8), arguments);
    }

    public static Outcome of(byte[] input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                Console.of(new ByteArrayInputStream(input), out, err),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
