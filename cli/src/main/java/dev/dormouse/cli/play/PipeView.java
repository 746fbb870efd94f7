package dev.dormouse.cli.play;

/** A view that only ever appends to its output. */
interface PipeView extends View {
    /** The choices have changed without any input. There may be none. */
    void update(OfferedChoices offer);

    /** The answer to the start, or to an input line, is complete. */
    void ready(OfferedChoices offer);
}
