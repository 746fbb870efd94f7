package dev.dormouse.compiler;

/**
 * How much source the compiler accepts. Past a limit, it reports an error. Immutable, so any thread may use it.
 *
 * @param sourceBytes the size of all of a story's files together
 * @param nesting how deep braces, strings, parentheses and choices may be nested in one another. A chain of operators
 *     may be five times as long. Far above the default, compile on a thread with a larger stack.
 * @param includeDepth how long a chain of files that include one another may be, not counting the main file
 */
public record SourceLimits(int sourceBytes, int nesting, int includeDepth) {
    /** 32 MiB of source, 200 levels of nesting and 32 levels of includes. */
    public static final SourceLimits DEFAULT = new SourceLimits(32 << 20, 200, 32);

    /**
     * Checks the limits.
     *
     * @throws IllegalArgumentException if one is negative
     */
    public SourceLimits {
        if (sourceBytes < 0 || nesting < 0 || includeDepth < 0) {
            throw new IllegalArgumentException("a limit cannot be negative");
        }
    }
}
