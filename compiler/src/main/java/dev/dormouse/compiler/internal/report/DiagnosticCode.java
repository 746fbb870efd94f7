package dev.dormouse.compiler.internal.report;

/** A kind of problem. Each part of the compiler lists its own in an enum. */
public interface DiagnosticCode {
    /** The stable name, whose letter gives the severity: {@code E0101}, {@code W0101} or {@code T0101}. */
    String id();
}
