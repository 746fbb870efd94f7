/** The web page that rooms and exports share, and the files that a story names for it. */
@NullMarked
package dev.dormouse.cli.web;

import org.jspecify.annotations.NullMarked;
