package dev.dormouse.compiler.internal.names;

/** What a name stands for where it is used. */
public sealed interface Referent permits Symbol, BuiltIn, TerminalTarget {}
