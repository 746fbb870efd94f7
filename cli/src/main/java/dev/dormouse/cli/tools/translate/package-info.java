/** The work of the commands for translators: updating and checking their files, writing ids and counting words. */
@NullMarked
package dev.dormouse.cli.tools.translate;

import org.jspecify.annotations.NullMarked;
