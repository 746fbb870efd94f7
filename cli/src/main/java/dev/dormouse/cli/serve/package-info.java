/** Hosts rooms behind WebSockets, and serves the web page. */
@NullMarked
package dev.dormouse.cli.serve;

import org.jspecify.annotations.NullMarked;
