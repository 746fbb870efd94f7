package dev.dormouse.js.patch;

/** Keeps the names of classes out of the script. */
public final class ObjectPatch {
    private ObjectPatch() {}

    @Override
    public String toString() {
        return "an object";
    }
}
