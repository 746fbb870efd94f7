package dev.dormouse.js.patch;

/** JavaScript cannot ask for its heap's size. */
public final class RuntimePatch {
    private RuntimePatch() {}

    /** The default limits follow from this size, which a phone can give. */
    public long maxMemory() {
        return 512L << 20;
    }
}
