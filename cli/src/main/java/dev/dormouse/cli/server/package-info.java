/** Hosts rooms behind WebSockets, and serves the web page. */
@NullMarked
package dev.dormouse.cli.server;

import org.jspecify.annotations.NullMarked;
