package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.local.Players;
import java.util.ArrayList;
import java.util.List;

/** All that decides a run: the story's seed, and what the players type. */
record RunScript(int seed, List<ScriptLine> inputs) {
    RunScript first(int count) {
        return new RunScript(seed, inputs.subList(0, count));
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
