package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.tools.editor.Snapshot;

/** A story that has a file open in the editor, as it was last compiled. */
record OpenStory(StoryFiles files, Snapshot snapshot) {}
