package dev.dormouse.js.classlib;

/** The runtime only asks whether a failure is one of these. */
public final class CompletionException extends RuntimeException {}
