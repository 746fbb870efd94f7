package dev.dormouse.compiler.internal.report;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/**
 * A diagnostic, with what an editor needs besides its words.
 *
 * @param span all of the source that it is about
 * @param fix edits that together carry out the first line of the help; empty if the writer has to decide. They do not
 *     overlap, and their spans all refer to the text before any of them is made.
 */
public record Report(Diagnostic diagnostic, Span span, List<Edit> fix) {}
