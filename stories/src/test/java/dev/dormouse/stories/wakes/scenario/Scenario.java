package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Program;
import java.util.List;

/**
 * A story, and what a host does to it.
 *
 * @param script commands for a {@link Host}
 */
public record Scenario(String source, List<String> script) {
    public static final int SEED = 7;

    /** Low enough that generated stories reach them. */
    public static final Limits LIMITS =
            Limits.defaults().withFlows(12).withCallDepth(10).withStepsPerTurn(5_000);

    public static Scenario of(String source, String script) {
        return new Scenario(
                source, script.lines().filter(line -> !line.isBlank()).toList());
    }

    public Program compile() {
        return InkCompiler.compileText(source).program();
    }

    /** The script with each tick as its three parts, so that a test can look between them. */
    public List<String> scriptWithTicksApart() {
        return script.stream()
                .flatMap(command -> command.replaceFirst("^tick (\\d+)", "advance $1\npass\nbatch")
                        .lines())
                .toList();
    }

    @Override
    public String toString() {
        return "\n" + source + "\n---- script\n" + String.join("\n", script) + "\n";
    }
}
