package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.RoomClient.Offer;
import dev.dormouse.runtime.RoomClient.Prompt;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.vm.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player can pick, in no particular language. {@code choices} and the prompt's offers are parallel lists. */
public record SeatPrompt(
        List<Choice> choices, Prompt prompt, @Nullable Long deadlineMillis) {
    static final SeatPrompt NONE = new SeatPrompt(List.of(), Prompt.NONE, null);
    static final SeatPrompt OVER = new SeatPrompt(List.of(), new Prompt("", List.of(), true), null);

    public Message.Choices in(Language language, long restart) {
        List<Offer> offers = new ArrayList<>();
        List<List<String>> ids = new ArrayList<>();
        for (int i = 0; i < choices.size(); i++) {
            Wording wording = ((Wording.Holder) choices.get(i)).wording();
            Offer offer = prompt.choices().get(i);
            offers.add(new Offer(offer.id(), wording.in(language), offer.tags()));
            ids.add(wording.ids());
        }
        return new Message.Choices(new Prompt(prompt.flow(), offers, prompt.over()), ids, deadlineMillis, restart);
    }
}
