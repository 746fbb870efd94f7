package dev.dormouse.cli.explore;

import java.util.List;

/** All that decides a run: the story's seed, and what the player types. */
record Script(int seed, List<Input> inputs) {
    Script first(int count) {
        return new Script(seed, inputs.subList(0, count));
    }

    int length() {
        return inputs.size();
    }
}
