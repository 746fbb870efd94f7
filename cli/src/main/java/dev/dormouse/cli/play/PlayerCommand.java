package dev.dormouse.cli.play;

import java.util.Locale;

/** The commands that can be typed during play. */
public enum PlayerCommand {
    TICK("SECONDS", "move the clock in one tick"),
    WAIT("SECONDS", "let time pass, with all that happens in it"),
    PAUSE("", "stop real time, or let it go on"),
    AS("NAME", "give the keyboard to another player"),
    LEAVE("", "make this player leave"),
    SET("NAME VALUE", "write a variable, or a table's key, in the next tick"),
    POKE("NAME VALUE", "write a variable directly, off the record"),
    GET("EXPRESSION", "show a variable, or an expression's value"),
    FLOWS("", "list the flows"),
    WHY("FLOW", "say what a flow is waiting for"),
    TRACE("on|off", "tell why each flow wakes"),
    STATS("", "show the counters"),
    LANGUAGE("[TAG]", "read in another language, or in the source's"),
    SAVE("FILE", "save the game"),
    LOAD("FILE", "load a saved game"),
    UNDO("", "go back to before the last pick"),
    RESTART("[SEED]", "start again"),
    HELP("", "show this list"),
    QUIT("", "stop playing");

    private final String arguments;
    private final String summary;

    PlayerCommand(String arguments, String summary) {
        this.arguments = arguments;
        this.summary = summary;
    }

    /** What is typed, such as {@code :tick}. */
    public String word() {
        return ":" + name().toLowerCase(Locale.ROOT);
    }

    /** The word and its arguments, such as {@code :tick SECONDS}. */
    public String usage() {
        return arguments.isEmpty() ? word() : word() + " " + arguments;
    }

    public String summary() {
        return summary;
    }

    public boolean takesFile() {
        return arguments.equals("FILE");
    }

    boolean accepts(String argument) {
        return arguments.startsWith("[") || arguments.isEmpty() == argument.isEmpty();
    }
}
