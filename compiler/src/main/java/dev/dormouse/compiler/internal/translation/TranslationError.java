package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.units.TranslationCode;

/** Why one unit's translation cannot be used. */
final class TranslationError extends Exception {
    private static final long serialVersionUID = 1;

    final TranslationCode code;
    final String help;

    TranslationError(TranslationCode code, String message, String help) {
        super(message, null, false, false);
        this.code = code;
        this.help = help;
    }
}
