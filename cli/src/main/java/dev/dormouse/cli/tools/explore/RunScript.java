package dev.dormouse.cli.tools.explore;

import java.util.List;

/** All that decides a run: the story's seed, and what the player types. */
record RunScript(int seed, List<ScriptLine> inputs) {
    RunScript first(int count) {
        return new RunScript(seed, inputs.subList(0, count));
    }

    int length() {
        return inputs.size();
    }
}
