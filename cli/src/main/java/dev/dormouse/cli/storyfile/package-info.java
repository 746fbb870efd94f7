/** Story files on disk, in any of their three forms. */
@NullMarked
package dev.dormouse.cli.storyfile;

import org.jspecify.annotations.NullMarked;
