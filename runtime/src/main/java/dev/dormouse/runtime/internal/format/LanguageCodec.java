package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.index;
import static dev.dormouse.runtime.internal.format.Verifier.require;
import static dev.dormouse.runtime.internal.language.Language.INSTRUCTION_WORDS;

import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.PluralRules;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;

/** Writes, reads and verifies one compiled translation. */
final class LanguageCodec {
    private LanguageCodec() {}

    static void write(Language language, Encoder out) {
        out.text(language.tag());
        out.flag(language.rightToLeft());
        out.number(language.unitsChecksum());
        out.numbers(language.cardinals().tests());
        out.numbers(language.ordinals().tests());
        out.deltas(language.templates());
        out.numbers(language.code());
        out.texts(language.texts());
    }

    static Language read(Decoder in) {
        return new Language(
                in.text(), in.flag(), in.number(), rules(in), rules(in), in.deltas(), in.numbers(), in.texts());
    }

    private static PluralRules rules(Decoder in) {
        int[] tests = in.numbers();
        require(tests.length % PluralRules.TEST_WORDS == 0, "a plural rule is cut short");
        return new PluralRules(tests);
    }

    static void verify(Language language, Bytecode bytecode) {
        int[] code = language.code();
        boolean onlyShown = Global.anyShown(bytecode.globals());
        require(!language.tag().isEmpty(), "a translation has no language");
        require(
                code.length % INSTRUCTION_WORDS == 0
                        && (code.length == 0 || code[code.length - INSTRUCTION_WORDS] == Language.END),
                "a translation is cut short");
        for (int start : language.templates()) {
            require(start < 0 || isInstruction(start, code), "a translation starts nowhere");
        }
        for (int at = 0; at < code.length; at += INSTRUCTION_WORDS) {
            index(code[at], Language.IF_ORDINAL + 1, "kind of instruction");
            if (code[at] == Language.TEXT || code[at] == Language.IF_TEXT) {
                index(code[at + 2], language.texts().size(), "text");
            }
            if (code[at] >= Language.JUMP) {
                require(code[at + 3] > at && isInstruction(code[at + 3], code), "a translation jumps nowhere");
            }
            if (language.globalAt(at) >= 0) {
                index(language.globalAt(at), bytecode.globals().size(), "variable");
                Global global = bytecode.globals().get(language.globalAt(at));
                require(
                        global.marks().mayDecideWording(onlyShown),
                        "a translation reads a variable that is not shared");
            }
        }
    }

    private static boolean isInstruction(int at, int[] code) {
        return at < code.length && at % INSTRUCTION_WORDS == 0;
    }
}
