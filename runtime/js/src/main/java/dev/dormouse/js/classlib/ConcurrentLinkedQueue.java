package dev.dormouse.js.classlib;

import java.util.ArrayDeque;

/** JavaScript has one thread. */
public final class ConcurrentLinkedQueue<E> extends ArrayDeque<E> {}
