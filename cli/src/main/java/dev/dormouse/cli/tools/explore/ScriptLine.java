package dev.dormouse.cli.tools.explore;

import java.math.BigDecimal;

/** One line of a script for {@code play}. */
sealed interface ScriptLine {
    String line();

    /**
     * Picks a choice.
     *
     * @param choice its address, by which it can be found again after the script has changed
     * @param number its position in the list, from 1
     */
    record Pick(int choice, int number) implements ScriptLine {
        @Override
        public String line() {
            return Integer.toString(number);
        }
    }

    /** Lets time pass. */
    record Tick(long millis) implements ScriptLine {
        @Override
        public String line() {
            return ":tick " + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
        }
    }
}
