package dev.dormouse.cli.tools.translate;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StorySource;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.load.SourceEditor;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.units.IdWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the missing ids into a story's files. */
public final class IdTags {
    private IdTags() {}

    public static int write(StorySource source, Console console) {
        Map<String, List<Edit>> byFile = new LinkedHashMap<>();
        for (Edit edit : IdWriter.insertions(source.story().units())) {
            byFile.computeIfAbsent(edit.span().file().name(), unused -> new ArrayList<>())
                    .add(edit);
        }
        byFile.forEach((name, edits) -> {
            Path file = source.folder().resolve(name);
            byte[] bytes = UserFiles.read(file);
            edits.sort(Comparator.comparingInt(edit -> edit.span().start()));
            if (!SourceEditor.isUnchanged(bytes, edits.get(0).span().file())) {
                throw UserFiles.unwritable(file, "it has changed since it was read");
            }
            UserFiles.replace(file, SourceEditor.insert(bytes, edits));
            console.print(SafeText.of(name) + ": " + edits.size() + (edits.size() == 1 ? " id" : " ids") + " added\n");
        });
        if (byFile.isEmpty()) {
            console.print("Every line and choice has an id.\n");
        }
        return ExitStatus.OK;
    }
}
