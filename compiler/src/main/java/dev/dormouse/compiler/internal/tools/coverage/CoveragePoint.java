package dev.dormouse.compiler.internal.tools.coverage;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A line of source that outputs text; in a story without line numbers, one piece of text.
 *
 * @param text its first words, with {@code {...}} for a value
 * @param addresses it is covered if any of these has run
 */
public record CoveragePoint(Location location, String text, List<Integer> addresses) {
    private static final String VALUE = "{...}";

    private record Key(String file, int line, int address) {}

    public boolean isCovered(BitSet visited) {
        return addresses.stream().anyMatch(visited::get);
    }

    /**
     * Text inside a string is left out. So is a choice's, which is evaluated even if the choice is hidden; a choice is
     * covered once it is taken.
     */
    static List<CoveragePoint> allOf(LoadedProgram program) {
        Bytecode bytecode = program.bytecode();
        StackDepths depths = StackDepths.of(bytecode);
        Map<Key, CoveragePoint> points = new LinkedHashMap<>();
        StringBuilder gathered = new StringBuilder();
        String choiceText = VALUE;
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            String text = "";
            int probeAddress = address;
            switch (bytecode.opcodeAt(address)) {
                case TEXT -> text = bytecode.strings().get(bytecode.code()[address + 1]);
                case PRINT -> text = VALUE;
                case BEGIN_STRING -> gathered.setLength(depths.stringsAt(address) == 0 ? 0 : gathered.length());
                case END_CHOICE_TEXT -> choiceText = gathered.isEmpty() ? VALUE : gathered.toString();
                case CHOICE -> {
                    ChoiceSite choice = bytecode.choices().get(bytecode.code()[address + 1]);
                    boolean computed = choice.text() == ChoiceSite.COMPUTED_TEXT;
                    text = computed ? choiceText : bytecode.strings().get(choice.text());
                    probeAddress = choice.target();
                }
                default -> {}
            }
            if (depths.stringsAt(address) > 0) {
                gathered.append(text);
            } else if (!text.isBlank()) {
                Location at = program.executable().locate(address);
                CoveragePoint first = new CoveragePoint(at, text.strip(), new ArrayList<>());
                points.computeIfAbsent(new Key(at.file(), at.line(), at.line() == 0 ? address : 0), unused -> first)
                        .addresses()
                        .add(probeAddress);
            }
        }
        return points.values().stream()
                .sorted(Comparator.comparing(CoveragePoint::location, InstrumentedStory.SOURCE_ORDER))
                .toList();
    }
}
