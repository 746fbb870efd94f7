package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.local.Players;
import java.util.ArrayList;
import java.util.List;

/**
 * All that decides a run: the story's seed, and what the players type.
 *
 * @param checkpoints taken along the way, in order
 */
record RunScript(int seed, List<ScriptLine> inputs, List<Checkpoint> checkpoints) {

    RunScript(int seed, List<ScriptLine> inputs) {
        this(seed, inputs, List.of());
    }

    RunScript first(int count) {
        int kept = checkpoints.size();
        while (kept > 0 && checkpoints.get(kept - 1).inputs() > count) {
            kept--;
        }
        return new RunScript(seed, inputs.subList(0, count), checkpoints.subList(0, kept));
    }

    RunScript followedBy(ScriptLine input) {
        List<ScriptLine> longer = new ArrayList<>(inputs);
        longer.add(input);
        return new RunScript(seed, longer, checkpoints);
    }

    /** How many of the inputs a run need not play. */
    int inputsCheckpointed() {
        return checkpoints.isEmpty()
                ? 0
                : checkpoints.get(checkpoints.size() - 1).inputs();
    }

    /** The inputs as they are typed, with the keyboard passed to each player in turn. */
    List<ScriptLine> withSwitches(Players players) {
        List<ScriptLine> typed = new ArrayList<>();
        List<String> present = new ArrayList<>(players.names());
        String keyboard = players.current();
        for (ScriptLine input : inputs) {
            if (!input.player().isEmpty() && !input.player().equals(keyboard)) {
                keyboard = input.player();
                typed.add(new ScriptLine.Switch(keyboard));
            }
            typed.add(input);
            if (input instanceof ScriptLine.Leave) {
                present.remove(keyboard);
                keyboard = present.get(0);
            }
        }
        return typed;
    }

    int length() {
        return inputs.size();
    }
}
