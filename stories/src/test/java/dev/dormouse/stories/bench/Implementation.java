package dev.dormouse.stories.bench;

/** The ink implementations that are measured. */
enum Implementation {
    DORMOUSE("Dormouse"),
    INKJS("inkjs"),
    BLADE_INK("blade-ink");

    final String title;

    Implementation(String title) {
        this.title = title;
    }
}
