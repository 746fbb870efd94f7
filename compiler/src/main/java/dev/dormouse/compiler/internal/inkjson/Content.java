package dev.dormouse.compiler.internal.inkjson;

/** What a container holds. */
sealed interface Content permits Container, Item {
    /** Where it starts in the file. */
    int offset();
}
