package dev.dormouse.runtime;

import java.util.List;
import java.util.Optional;

/** A compiled story. Immutable, so any number of threads and stories may share one. */
public interface Program {
    /**
     * Starts a story with the default limits. Nothing runs until the host asks for a line or a tick.
     *
     * @param seed decides every random draw and shuffle, as ink's story seed does
     * @return a story whose flow {@code main} stands at the top
     */
    default Story start(int seed) {
        return start(seed, Limits.defaults());
    }

    /**
     * Starts a story.
     *
     * @param seed decides every random draw and shuffle
     * @param limits where a runaway story is stopped
     * @return a story whose flow {@code main} stands at the top
     */
    Story start(int seed, Limits limits);

    /** {@return the tags at the very top of the story} */
    List<String> globalTags();

    /** {@return the knots, stitches and functions, in the order of the source} */
    List<Knot> knots();

    /**
     * Looks up a knot, a stitch or a function.
     *
     * @param path such as {@code harbour} or {@code harbour.quay}
     * @return it, if the story has it
     */
    Optional<Knot> knot(String path);

    /** {@return the global variables, including those that lists declare} */
    List<Variable> variables();

    /** {@return the functions that the story expects from its host} */
    List<ExternalDeclaration> externals();

    /**
     * Makes a list value.
     *
     * @param items names such as {@code rope}, or {@code Tools.rope} where two lists have one
     * @return the list
     * @throws IllegalArgumentException if an item is unknown or ambiguous
     */
    Value.ListValue list(String... items);

    /**
     * A knot, a stitch or a function.
     *
     * @param path its name, after its knot's and a dot if it is a stitch
     * @param function whether it is a function
     * @param parameters the names of its parameters
     * @param tags the tags at its top
     * @param location where it starts
     */
    record Knot(String path, boolean function, List<String> parameters, List<String> tags, Location location) {}

    /**
     * A global variable.
     *
     * @param name its name
     * @param declaredValue what it starts as
     * @param local whether each flow has its own copy
     * @param location where it is declared
     */
    record Variable(String name, Value declaredValue, boolean local, Location location) {}

    /**
     * An {@code EXTERNAL} line.
     *
     * @param name the function's name
     * @param parameters how many arguments it takes
     * @param hasFallback whether an ink function of that name runs while it is not bound
     */
    record ExternalDeclaration(String name, int parameters, boolean hasFallback) {}
}
