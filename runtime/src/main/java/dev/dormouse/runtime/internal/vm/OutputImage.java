package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * The unfinished line of a flow that waits for an external, in a form that a save can hold.
 *
 * @param texts one for each fragment
 * @param kinds of each fragment, as {@link FragmentBuffer} numbers them. Saves depend on those numbers.
 * @param contexts for each fragment that opens a string or a tag, the context to go back to
 * @param context the present context, in the same form
 * @param starts for each frame, lowest first, and then for the innermost function: where the caller's output starts
 * @param silentFrames how many of the innermost frames have printed nothing yet
 */
public record OutputImage(
        List<String> texts, int[] kinds, int[] contexts, int context, int[] starts, int silentFrames) {
    public static OutputImage of(Output output, StackImage stack) {
        FragmentBuffer buffer = output.buffer;
        int from = output.lines.sealedEnd();
        List<String> texts = new ArrayList<>();
        int[] kinds = new int[buffer.size];
        int[] contexts = new int[buffer.size];
        for (int i = 0; i < buffer.size; i++) {
            // Lines that have been delivered keep their slots only because later indices are in use.
            kinds[i] =
                    i < from && buffer.kind(i) != FragmentBuffer.BEGIN_STRING ? FragmentBuffer.TRIMMED : buffer.kind(i);
            texts.add(
                    kinds[i] == FragmentBuffer.TRIMMED
                            ? ""
                            : isWholeTag(kinds[i])
                                    ? buffer.fragment(i).normalized()
                                    : buffer.fragment(i).text());
            contexts[i] = kinds[i] != FragmentBuffer.TRIMMED && buffer.isMarker(i) ? buffer.extra(i) : 0;
        }
        int[] starts = new int[stack.depth() + 2];
        int silentFrames = 0;
        int index = starts.length - 1;
        // Only a function that is still silent goes back to where it started.
        starts[index] = Math.min(output.functions.start, buffer.size);
        for (int frame = stack.frame(); index > 0; frame = Frames.caller(stack.slots(), frame)) {
            starts[--index] = Math.min(Frames.outputStart(stack.slots(), frame), buffer.size);
            silentFrames += output.functions.isSilent(frame) ? 1 : 0;
        }
        return new OutputImage(texts, kinds, contexts, output.context.packed(), starts, silentFrames);
    }

    private static boolean isWholeTag(int kind) {
        return kind == FragmentBuffer.EXTRACTED_TAG || kind == FragmentBuffer.OLD_TAG;
    }

    /** Whether it is well formed, for a stack of this many frames. */
    public boolean fits(int frames) {
        if (kinds.length != texts.size()
                || contexts.length != kinds.length
                || starts.length != frames + 1
                || silentFrames < 0
                || silentFrames >= frames
                || !isContext(context, kinds.length)) {
            return false;
        }
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] < 0
                    || kinds[i] > FragmentBuffer.OLD_TAG
                    || (kinds[i] == FragmentBuffer.BEGIN_STRING && !isContext(contexts[i], i))) {
                return false;
            }
        }
        for (int start : starts) {
            if (start < 0 || start > kinds.length) {
                return false;
            }
        }
        return true;
    }

    private boolean isContext(int packed, int before) {
        int string = OutputContext.stringStartOf(packed);
        return string == -1 || (string >= 0 && string < before && kinds[string] == FragmentBuffer.BEGIN_STRING);
    }

    /** A copy of a stack whose frames know where their callers' output starts. */
    public StackImage linked(StackImage stack) {
        long[] slots = stack.slots().clone();
        int frame = stack.frame();
        for (int index = starts.length - 2; index >= 0; index--) {
            int caller = Frames.caller(slots, frame);
            slots[frame - 1] = Frames.link(caller, starts[index]);
            frame = caller;
        }
        return new StackImage(slots, stack.objects(), stack.frame());
    }

    /** Makes the output again. Its text counts as coming from the given address. */
    public Output toOutput(Executable program, Limits limits, StackImage stack, int address) {
        Output output = new Output(limits.outputPerTurn(), program);
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] <= FragmentBuffer.BLANK) {
                TextFragment text = TextFragment.of(texts.get(i));
                output.buffer.add(text.blank() ? FragmentBuffer.BLANK : FragmentBuffer.WORDS, text, address);
            } else if (kinds[i] == FragmentBuffer.NEWLINE) {
                output.buffer.add(kinds[i], FragmentBuffer.LINE_END, address);
            } else if (isWholeTag(kinds[i])) {
                output.buffer.add(kinds[i], new TextFragment("", texts.get(i), true, false), 0);
            } else {
                output.buffer.add(
                        kinds[i],
                        new TextFragment(kinds[i] == FragmentBuffer.BEGIN_STRING ? texts.get(i) : "", "", true, false),
                        contexts[i]);
            }
        }
        output.context.unpack(context);
        for (int i = 0, frame = stack.frame(); i < silentFrames; i++, frame = Frames.caller(stack.slots(), frame)) {
            output.functions.enter(frame);
        }
        output.functions.start = starts[starts.length - 1];
        return output;
    }
}
