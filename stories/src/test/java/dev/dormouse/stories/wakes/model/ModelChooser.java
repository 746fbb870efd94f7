package dev.dormouse.stories.wakes.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A flow at live choices, as the manual describes it. A choice is known by its line. */
final class ModelChooser {
    private static final Pattern CHOICE = Pattern.compile("([*+]) \\{(.*)} (.*)");

    private record Gathered(int line, boolean once, boolean fallback, String condition, int t, Expression first) {}

    /** What the game sees. */
    List<Integer> shown = List.of();

    boolean runnable;

    private final ModelWorld world;
    private final List<Gathered> gathered = new ArrayList<>();
    private Gathered picked;

    /** Runs the knot as far as its choices. Their conditions run once, with their effects. */
    ModelChooser(List<String> source, ModelWorld world) {
        this.world = world;
        int t = 0;
        int open = 0;
        for (int line = 1; line <= source.size(); line++) {
            Matcher choice = CHOICE.matcher(source.get(line - 1));
            if (choice.matches()) {
                Expression first = new Expression(choice.group(2), world, t, open);
                t = first.t;
                world.b = first.b;
                gathered.add(new Gathered(
                        line, choice.group(1).equals("*"), choice.group(3).equals("->"), choice.group(2), t, first));
                open += first.holds && !world.usedUp.contains(line) ? 1 : 0;
            }
        }
        pass();
        turn();
    }

    private List<Gathered> open() {
        List<Gathered> open = new ArrayList<>();
        for (Gathered choice : gathered) {
            Expression now = new Expression(choice.condition, world, choice.t, open.size());
            boolean holds = (choice.first.hadEffect || now.hadEffect) ? choice.first.holds : now.holds;
            if (holds && !world.usedUp.contains(choice.line)) {
                open.add(choice);
            }
        }
        return open;
    }

    private void show(List<Gathered> open) {
        shown = open.stream()
                .filter(choice -> !choice.fallback)
                .map(Gathered::line)
                .toList();
    }

    void pass() {
        if (!runnable) {
            List<Gathered> open = open();
            show(open);
            runnable = shown.isEmpty() && !open.isEmpty();
        }
    }

    void pick(int index) {
        int line = shown.get(index);
        picked = gathered.stream()
                .filter(choice -> choice.line == line)
                .findFirst()
                .orElseThrow();
        shown = List.of();
        runnable = true;
    }

    void turn() {
        if (!runnable) {
            return;
        }
        List<Gathered> open = open();
        show(open);
        if (picked == null ? shown.isEmpty() && !open.isEmpty() : open.contains(picked)) {
            if (picked != null && picked.once) {
                world.usedUp.add(picked.line);
            }
            gathered.clear();
            shown = List.of();
        }
        picked = null;
        runnable = false;
    }

    boolean isOver() {
        return gathered.isEmpty();
    }
}
