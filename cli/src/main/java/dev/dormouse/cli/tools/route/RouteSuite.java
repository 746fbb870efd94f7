package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes of one story, and what came of playing them. */
public final class RouteSuite {
    /** The failure is null if it passed. */
    record Result(String file, @Nullable RouteFailure failure, Duration time) {}

    final StoryFile story;
    final List<Result> results = new ArrayList<>();
    final Set<String> seenIds = new HashSet<>();

    private RouteSuite(StoryFile story) {
        this.story = story;
    }

    /** Plays these files; or if there are none, the story's routes in its folder and below. */
    public static RouteSuite run(StoryFile story, List<Path> files) {
        RouteSuite suite = new RouteSuite(story);

        for (Path file : files.isEmpty() ? find(story.path().resolveSibling("")) : files) {
            try {
                Route route = Route.parse(String.valueOf(file.getFileName()), UserFiles.read(file));
                if (!files.isEmpty() || route.isFor(story.path())) {
                    suite.play(file, route);
                }
            } catch (RouteFailure failure) {
                suite.results.add(new Result(file.toString(), failure, Duration.ZERO));
            }
        }

        if (suite.results.isEmpty()) {
            throw CommandFailure.badRequest(
                    Problem.error(
                            RouteCode.NO_ROUTES.id(),
                            "`" + story.path()
                                    + "` has no .route file in its folder or below; `dormouse play --record NAME.route` writes one"));
        }
        return suite;
    }

    private static List<Path> find(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file ->
                            file.toString().toLowerCase(Locale.ROOT).endsWith(".route") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw UserFiles.unreadable(
                    folder.toAbsolutePath(), "part of it cannot be listed, so name the routes: " + e.getMessage());
        } catch (IOException e) {
            throw UserFiles.unreadable(folder.toAbsolutePath(), String.valueOf(e.getMessage()));
        }
    }

    private void play(Path file, Route route) {
        long start = System.nanoTime();
        RoutePlayer player = new RoutePlayer(story, route);
        RouteFailure failure = null;
        try {
            new RouteChecker(player, story).check(route);
        } catch (RouteFailure e) {
            failure = e;
        }
        seenIds.addAll(player.seenIds);
        results.add(new Result(file.toString(), failure, Duration.ofNanos(System.nanoTime() - start)));
    }

    public int failures() {
        return (int) results.stream().filter(result -> result.failure() != null).count();
    }
}
