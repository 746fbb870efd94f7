package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds channels that nobody can listen to, and listening that is done for nobody. */
final class Channels {
    private final Bytecode bytecode;
    private final FlowReach flows;
    private final List<String> items = new ArrayList<>();
    private final Set<String> heard = new HashSet<>(Set.of("everyone", "main"));

    /** What a channel may begin with, if some {@code LISTEN} works its channels out. */
    private final Set<String> beginnings = new HashSet<>();

    /** By the address of the instruction that speaks. */
    private final Map<Integer, List<String>> spoken = new LinkedHashMap<>();

    private boolean computed;
    private boolean fromOutside;

    Channels(Bytecode bytecode, FlowReach flows) {
        this.bytecode = bytecode;
        this.flows = flows;
        bytecode.listDefinitions().forEach(list -> items.addAll(list.items()));
    }

    void check(LintReporter warnings) {
        readCode(warnings);
        if (spoken.isEmpty() || (computed && fromOutside)) {
            return;
        }
        beginnings.addAll(items);
        for (Global global : bytecode.globals()) {
            if (global.push() == Opcode.PUSH_STRING) {
                if (computed && global.marks().hostWritten()) {
                    return;
                }
                beginnings.addAll(split(bytecode.strings().get(global.operand())));
            }
        }
        bytecode.places().stream().filter(flows::mayStartAt).forEach(place -> heard.add(place.path()));
        spoken.forEach((address, channels) -> channels.stream()
                .filter(channel -> !mayBeHeard(channel))
                .forEach(channel -> warnings.add(
                        LintCode.UNHEARD_CHANNEL,
                        bytecode.sourceMap().at(address),
                        channel,
                        "nobody can listen to the channel `" + channel + "`",
                        "check its spelling, or name it in a `LISTEN`; a player's own name is no channel")));
    }

    private void readCode(LintReporter warnings) {
        boolean hasPlayers = bytecode.places().stream().anyMatch(Place::player);
        int openStrings = 0;
        for (int before = 0, at = bytecode.next(0); at < bytecode.code().length; before = at, at = bytecode.next(at)) {
            Opcode opcode = bytecode.opcodeAt(at);
            Opcode previous = bytecode.opcodeAt(before);
            openStrings += previous == Opcode.BEGIN_STRING ? 1 : 0;
            openStrings -= previous == Opcode.END_STRING || previous == Opcode.END_CHOICE_TEXT ? 1 : 0;
            fromOutside |= previous == Opcode.PLAYER && (openStrings > 0 || opcode != Opcode.PRINT);
            fromOutside |= previous == Opcode.CALL_EXTERNAL;
            if (opcode == Opcode.LISTEN) {
                List<String> channels = constantAt(before);
                computed |= channels == null;
                heard.addAll(channels == null ? List.of() : channels);
                if (flows.isReached(at) && !(hasPlayers ? flows.runsWithPlayer(at) : flows.mayRunInMain(at))) {
                    reportNoReader(at, hasPlayers, warnings);
                }
            } else if (opcode == Opcode.SPEAK_TO || opcode == Opcode.LINE_TO) {
                spoken.put(at, Objects.requireNonNullElse(constantAt(before), List.of()));
            } else if (previous == Opcode.PUSH_STRING || (previous == Opcode.TEXT && openStrings > 0)) {
                beginnings.addAll(split(bytecode.strings().get(bytecode.code()[before + 1])));
            }
        }
    }

    private void reportNoReader(int address, boolean hasPlayers, LintReporter warnings) {
        warnings.add(
                LintCode.LISTEN_WITHOUT_READER,
                bytecode.sourceMap().at(address),
                "LISTEN",
                "this does nothing: no flow that runs it has a reader",
                "`LISTEN` sets what a person reads, so put it in "
                        + (hasPlayers ? "a player's flow" : "the main flow")
                        + "; a character reacts by sleeping on a variable");
    }

    /** The channels that an instruction pushes, or null if it is no constant. */
    private @Nullable List<String> constantAt(int address) {
        return switch (bytecode.opcodeAt(address)) {
            case PUSH_STRING -> split(bytecode.strings().get(bytecode.code()[address + 1]));
            case PUSH_LIST ->
                Arrays.stream(bytecode.lists().get(bytecode.code()[address + 1]).items())
                        .mapToObj(items::get)
                        .toList();
            default -> null;
        };
    }

    private static List<String> split(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private boolean mayBeHeard(String channel) {
        int ordinal = channel.indexOf('#');
        if (heard.contains(channel) || (ordinal > 0 && heard.contains(channel.substring(0, ordinal)))) {
            return true;
        }
        for (int end = 1; computed && end <= Math.min(channel.length(), 100); end++) {
            if (beginnings.contains(channel.substring(0, end))) {
                return true;
            }
        }
        return computed && !Character.isLetter(channel.charAt(0));
    }
}
