/** Keeps rooms on disk, so that they survive a crash. */
@NullMarked
package dev.dormouse.cli.server.store;

import org.jspecify.annotations.NullMarked;
