package dev.dormouse.runtime;

import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A compiled story. Immutable, so any number of threads and stories may share one.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Program {
    /**
     * Loads a {@code .dorm} file, and verifies it.
     *
     * @param file the file
     * @return the story in it
     * @throws ProgramFormatException if it is some other file, damaged, cut short, or from a later version
     * @throws IOException if it cannot be read
     */
    static Program read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new LoadedProgram(ProgramFile.readWhole(in));
        }
    }

    /**
     * Loads what {@link #write} wrote, and verifies it.
     *
     * @param in which is left open, just past the story
     * @return the story
     * @throws ProgramFormatException if the bytes are something else, damaged, cut short, or from a later version
     * @throws IOException if they cannot be read
     */
    static Program read(InputStream in) throws IOException {
        return new LoadedProgram(ProgramFile.read(in));
    }

    /**
     * Writes the story as a {@code .dorm} file. The same source always gives the same bytes.
     *
     * @param out which is left open
     * @throws IOException if it cannot be written to
     */
    void write(OutputStream out) throws IOException;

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
     * @param limits the limits that stop a runaway story
     * @return a story whose flow {@code main} stands at the top
     */
    Story start(int seed, Limits limits);

    /** {@return the tags at the very top of the story} */
    List<String> globalTags();

    /** {@return the tags of the languages that it has been translated into, such as {@code fr} or {@code pt-BR}} */
    List<String> languages();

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

    /** {@return the variables that are marked {@code #@table}, which {@link #variables} leaves out} */
    List<Variable> tables();

    /** {@return all the items of each {@code LIST}, by its name} */
    Map<String, Value.ListValue> lists();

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
