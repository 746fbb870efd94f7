package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.StackDepths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the {@code CHOICE} instruction of each choice that an ink save has gathered: by its path, checked by its text. */
final class ChoiceMatcher {
    private final Conversion conversion;
    private final Bytecode bytecode;
    private final Map<Integer, Integer> addressesByCounter = new LinkedHashMap<>();

    ChoiceMatcher(Conversion conversion) {
        this.conversion = conversion;
        bytecode = conversion.bytecode;
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (conversion.isAt(address, Opcode.CHOICE)) {
                addressesByCounter.put(siteAt(address).counter(), address);
            }
        }
    }

    ChoiceSite siteAt(int address) {
        return bytecode.choices().get(bytecode.code()[address + 1]);
    }

    static String path(SaveNode choice) {
        return choice.get("targetPath").text();
    }

    /** An address for each choice, or {@link Bytecode#NONE} for one that is gone. */
    int[] match(List<SaveNode> choices) {
        int[] addresses = new int[choices.size()];
        Set<String> reordered = new HashSet<>();
        for (int i = 0; i < addresses.length; i++) {
            SaveNode choice = choices.get(i);
            addresses[i] = atPath(choice);
            if (addresses[i] == NONE || !fits(addresses[i], text(choice))) {
                conversion.misfits++;
                addresses[i] = byText(choice);
                if (addresses[i] != NONE) {
                    reordered.add(PathNames.section(path(choice)));
                    conversion.notes.moved(describe(choice) + " has moved", "it is found by its text", addresses[i]);
                }
            }
        }
        for (int i = 0; i < addresses.length; i++) {
            SaveNode choice = choices.get(i);
            // Where other choices have moved, the one at this path is probably not a rewording.
            if (addresses[i] == NONE && !reordered.contains(PathNames.section(path(choice)))) {
                int inItsPlace = atPath(choice);
                if (inItsPlace != NONE
                        && siteAt(inItsPlace).fallback() == text(choice).isEmpty()) {
                    addresses[i] = inItsPlace;
                    conversion.notes.guessed(
                            describe(choice) + " is gone", "the choice in its place is offered", inItsPlace);
                }
            }
        }
        return addresses;
    }

    private static String text(SaveNode choice) {
        return choice.get("text").text().trim();
    }

    private static String describe(SaveNode choice) {
        return text(choice).isEmpty() ? "a fallback choice" : "the choice `" + text(choice) + "`";
    }

    private int atPath(SaveNode choice) {
        return addressesByCounter.getOrDefault(conversion.paths.counter(path(choice)), NONE);
    }

    private boolean fits(int address, String text) {
        return siteAt(address).text() == ChoiceSite.COMPUTED_TEXT
                ? text.startsWith(constantStart(address))
                : text.equals(constantStart(address));
    }

    /** A choice's text, as far as it is constant. */
    private String constantStart(int address) {
        int text = siteAt(address).text();
        if (text != ChoiceSite.COMPUTED_TEXT) {
            return bytecode.strings().get(text).trim();
        }
        StackDepths depths = conversion.index.depths();
        int start = address;
        while (start > 0
                && !(conversion.isAt(start, Opcode.BEGIN_STRING)
                        && depths.stringsAt(start) == 0
                        && depths.valuesAt(start) == depths.valuesAt(address) - bytecode.pops(address))) {
            start--;
        }
        return conversion.isAt(start + 1, Opcode.TEXT)
                ? conversion.stringAt(start + 1).trim()
                : "";
    }

    /** The only choice with this text among its old siblings, or else in its section. */
    private int byText(SaveNode choice) {
        PathTable.Container parent = conversion.paths.container(PathNames.parent(path(choice)));
        Set<Integer> siblings = new HashSet<>();
        for (PathTable.Container sibling : parent == null ? List.<PathTable.Container>of() : parent.children.values()) {
            siblings.add(sibling.counter);
        }
        String section = PathNames.section(path(choice));
        List<Integer> near = new ArrayList<>();
        List<Integer> far = new ArrayList<>();
        for (Map.Entry<Integer, Integer> site : addressesByCounter.entrySet()) {
            int address = site.getValue();
            if (conversion.sectionAt(address).equals(section)
                    && fits(address, text(choice))
                    && (siteAt(address).fallback() || !constantStart(address).isEmpty())) {
                (siblings.contains(site.getKey()) ? near : far).add(address);
            }
        }
        List<Integer> found = near.isEmpty() ? far : near;
        return found.size() == 1 ? found.get(0) : NONE;
    }
}
