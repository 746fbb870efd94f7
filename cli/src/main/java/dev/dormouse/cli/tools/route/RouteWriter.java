package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.storyfile.StoryFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes a route from inputs. It plays them again to learn what is said, so the route passes as it is written. */
public final class RouteWriter {
    private RouteWriter() {}

    /** If an input fails, the route fails there too, and still has the inputs after it. */
    public static Route replay(StoryFile story, int seed, Players players, List<Step> inputs) {
        List<Step> steps = new ArrayList<>();
        Route route = new Route(String.valueOf(story.path().getFileName()), seed, players, steps);
        RoutePlayer player = new RoutePlayer(story, route);
        Set<String> checked = new HashSet<>();
        int given = 0;
        try {
            player.start();
            expectHeard(player, checked, steps);
            while (given < inputs.size()) {
                Step input = inputs.get(given++);
                steps.add(input);
                if (!RoutePlayer.onlySwitches(input)) {
                    checked.clear();
                }
                player.input(input);
                expectHeard(player, checked, steps);
            }
            player.choices().stream()
                    .flatMap(String::lines)
                    .filter(text -> !text.isBlank())
                    .forEach(text -> steps.add(new Step(Step.Kind.OFFERED, text.strip(), 0)));
        } catch (RouteFailure failure) {
            expectHeard(player, checked, steps);
            steps.addAll(inputs.subList(given, inputs.size()));
        }
        if (route.checksNothing()) {
            // Even a story that says nothing can be checked for coming this far without a fault.
            steps.add(new Step(Step.Kind.HOLDS, "true", 0));
        }
        return route;
    }

    /** Leaves out what was checked as another player. */
    private static void expectHeard(RoutePlayer player, Set<String> checked, List<Step> steps) {
        List<String> fresh =
                player.heard().stream().filter(line -> !checked.contains(line)).toList();
        checked.addAll(fresh);
        fresh.forEach(line -> steps.add(new Step(Step.Kind.SAID, line, 0)));
    }
}
