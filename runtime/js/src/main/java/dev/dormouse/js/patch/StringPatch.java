package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Texts;
import java.util.Locale;

/** Uses JavaScript's methods in the place of loops over chars. */
public final class StringPatch {
    private StringPatch() {}

    public String toLowerCase(Locale root) {
        return Texts.toLowerCase(toString());
    }

    public String concat(String other) {
        return Texts.concat(toString(), other);
    }

    public String replace(CharSequence old, CharSequence replacement) {
        return Texts.replace(toString(), old.toString(), replacement.toString());
    }

    public String replace(char old, char replacement) {
        return Texts.replace(toString(), Texts.of(old), Texts.of(replacement));
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString(), 0) >= 0;
    }

    public int indexOf(String part, int from) {
        return Texts.indexOf(toString(), part, from);
    }

    public boolean startsWith(String prefix) {
        return Texts.startsWith(toString(), prefix);
    }

    public boolean endsWith(String suffix) {
        return Texts.endsWith(toString(), suffix);
    }
}
