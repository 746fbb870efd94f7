/** Story files on disk, in any of their three forms. */
@NullMarked
package dev.dormouse.cli.story;

import org.jspecify.annotations.NullMarked;
