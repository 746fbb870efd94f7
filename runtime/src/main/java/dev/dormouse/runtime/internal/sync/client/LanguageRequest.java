package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.Message;

/** The language that a player wants. Every update repeats it, so it survives lost frames and new links. */
final class LanguageRequest {
    private long number = 1;
    private String language = "";
    private boolean resend;
    private boolean pending;

    void ask(String language, boolean resend) {
        number++;
        this.language = language;
        this.resend = resend;
        pending = true;
    }

    boolean isSource() {
        return language.isEmpty();
    }

    boolean isPending() {
        return pending;
    }

    ClientFrame.Options toOptions(long restart) {
        return new ClientFrame.Options(number, language, resend, restart);
    }

    /** Returns whether this is the first answer to the player's latest request. */
    boolean settle(Message.LanguageSet answer) {
        if (answer.request() != number || !pending) {
            return false;
        }
        language = answer.tag();
        resend = false;
        pending = false;
        return true;
    }

    /** The answer of a room that knows nothing of languages. */
    Message.LanguageSet versionOneAnswer() {
        return new Message.LanguageSet(number, language.isEmpty(), "", false, false);
    }
}
