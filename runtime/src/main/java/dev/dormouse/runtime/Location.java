package dev.dormouse.runtime;

/**
 * A position in a story's source.
 *
 * @param knot the knot or function, with a dot and the stitch if it is in one; empty at the top of the story
 * @param file the file's name, relative to the main file's folder
 * @param line counted from 1; 0 in a story imported from ink's JSON, which has no positions
 * @param column counted from 1, or 0 likewise
 */
public record Location(String knot, String file, int line, int column) {
    @Override
    public String toString() {
        String place = line == 0 ? file : file + ":" + line + ":" + column;
        return knot.isEmpty() ? place : knot + " (" + place + ")";
    }
}
