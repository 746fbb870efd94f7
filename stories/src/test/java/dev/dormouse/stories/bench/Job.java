package dev.dormouse.stories.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A task on one of the {@link Workloads}. It goes to another process as the words of {@link #toString}. */
record Job(Task task, String story, List<Integer> sizes) {
    static Job of(Task task, String story, Integer... sizes) {
        return new Job(task, story, List.of(sizes));
    }

    static Job parse(String text) {
        String[] words = text.split(" ", -1);
        return new Job(
                Task.valueOf(words[0]),
                words[1],
                Arrays.stream(words).skip(2).map(Integer::valueOf).toList());
    }

    int size() {
        return sizes.get(0);
    }

    @Override
    public String toString() {
        return task + " " + story + sizes.stream().map(size -> " " + size).collect(Collectors.joining());
    }
}
