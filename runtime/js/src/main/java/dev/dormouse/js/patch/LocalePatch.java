package dev.dormouse.js.patch;

/** The runtime uses no locale but this one. */
public final class LocalePatch {
    private LocalePatch() {}

    public static final LocalePatch ROOT = new LocalePatch();
}
