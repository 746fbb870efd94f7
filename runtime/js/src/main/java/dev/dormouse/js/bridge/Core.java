package dev.dormouse.js.bridge;

import dev.dormouse.runtime.ProgramFormatException;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.StoryException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSObject;

/** TeaVM's entry point. */
@JSExportClasses({Programs.class, Stories.class, Bindings.class, Flows.class, Lines.class})
public final class Core {
    private Core() {}

    /** The minifier puts this in the place of the code that converts ink's saves, in the scripts that leave it out. */
    @JSExport
    @SuppressWarnings("DoNotCallSuggester")
    public static void refuseInkSave() {
        throw new SaveException(
                SaveException.Reason.NOT_A_SAVE,
                "this save is in ink's own format; to load it, import Program from \"dormouse/ink-saves\"");
    }

    /** Describes what an exported function threw, or gives null if that did not come from Java. */
    @JSExport
    public static @Nullable JSObject describeError(JSObject error) {
        Throwable thrown = JSExceptions.getJavaException(error);
        if (thrown == null) {
            return null;
        } else if (thrown instanceof StoryException story) {
            return Data.of(story.fault());
        } else if (thrown instanceof HostException host) {
            return Data.object("kind", "host", "cause", host);
        } else if (thrown instanceof SaveException save) {
            return Data.object("kind", "save", "message", save.getMessage(), "reason", save.reason());
        } else if (thrown instanceof ProgramFormatException format) {
            return Data.object("kind", "program", "message", format.getMessage(), "reason", format.reason());
        } else if (thrown instanceof IllegalArgumentException) {
            return Data.object("kind", "argument", "message", thrown.getMessage());
        }
        return thrown instanceof IllegalStateException
                ? Data.object("kind", "state", "message", thrown.getMessage())
                : null;
    }
}
