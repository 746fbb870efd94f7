package dev.dormouse.compiler.internal.names;

/** Who introduced a built-in or a {@code #@} tag. */
public enum Origin {
    /** Stock ink has it. */
    INK,
    /** Dormouse's first release. The importer refuses JSON that depends on it, since that would play wrongly. */
    FIRST_RELEASE,
    /** Any later release. The importer ignores it, so that JSON which could be imported before still can be. */
    LATER_RELEASE
}
