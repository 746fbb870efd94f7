package dev.dormouse.compiler.internal.tools.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkCompiler;
import org.junit.jupiter.api.Test;

class SharedFunctionChartTest {
    @Test
    void aFunctionThatSleepersShareIsDrawnOnce() {
        int count = 300;
        StringBuilder variables = new StringBuilder();
        StringBuilder knots = new StringBuilder();
        StringBuilder function = new StringBuilder("=== function any()\n");
        for (int i = 0; i < count; i++) {
            variables.append("VAR v" + i + " = false\n");
            knots.append("=== k" + i + "\n~ SLEEP_UNTIL(any())\n~ v" + i + " = true\n-> DONE\n");
            function.append("{v" + i + ":\n~ return true\n}\n");
        }
        Chart chart = Chart.of(
                InkCompiler.compileText(variables + "-> DONE\n" + knots + function + "~ return false\n")
                        .program(),
                false);

        assertEquals(
                2L * count,
                chart.edges().stream()
                        .filter(edge -> edge.kind() == Chart.EdgeKind.WAKE)
                        .count());
    }
}
