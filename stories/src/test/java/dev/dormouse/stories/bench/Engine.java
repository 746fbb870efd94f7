package dev.dormouse.stories.bench;

/** Who is measured. */
enum Engine {
    DORMOUSE("Dormouse"),
    INKJS("inkjs"),
    BLADE_INK("blade-ink");

    final String title;

    Engine(String title) {
        this.title = title;
    }
}
