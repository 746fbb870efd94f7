package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Texts;
import org.jspecify.annotations.Nullable;

/** Holds a JavaScript string, to which appending copies nothing. TeaVM's own copies each char in, and out again. */
public final class StringBuilderPatch implements CharSequence {
    private String text;

    public StringBuilderPatch() {
        this("");
    }

    public StringBuilderPatch(int unusedCapacity) {
        this("");
    }

    public StringBuilderPatch(String start) {
        text = start;
    }

    public StringBuilderPatch append(@Nullable String value) {
        text = Texts.concat(text, value);
        return this;
    }

    public StringBuilderPatch append(CharSequence value, int start, int end) {
        return append(value.toString().substring(start, end));
    }

    public StringBuilderPatch append(@Nullable Object value) {
        return append(String.valueOf(value));
    }

    public StringBuilderPatch append(CharSequence value) {
        return append(String.valueOf(value));
    }

    public StringBuilderPatch append(boolean value) {
        return append(String.valueOf(value));
    }

    public StringBuilderPatch append(char value) {
        return append(Texts.of(value));
    }

    public StringBuilderPatch append(int value) {
        return append(Integer.toString(value));
    }

    public StringBuilderPatch append(long value) {
        return append(Long.toString(value));
    }

    /** Right for NaN and the infinities. A story prints all other floats with {@code FloatText}. */
    public StringBuilderPatch append(float value) {
        return append(Texts.digits(value));
    }

    public void setLength(int length) {
        text = text.substring(0, length);
    }

    public void setCharAt(int index, char letter) {
        text = text.substring(0, index) + letter + text.substring(index + 1);
    }

    public int indexOf(String part) {
        return text.indexOf(part);
    }

    public int capacity() {
        return length();
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
