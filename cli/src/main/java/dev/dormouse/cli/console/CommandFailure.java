package dev.dormouse.cli.console;

import java.util.List;

/** Ends a command, with the reasons and an {@link ExitStatus}. Whatever no command catches goes to standard error. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final transient List<Problem> problems;

    public CommandFailure(int status, List<Problem> problems) {
        super(problems.isEmpty() ? "" : problems.get(0).text(), null, false, false);
        this.status = status;
        this.problems = List.copyOf(problems);
    }

    /** Wrong usage, or a file that cannot be read or written. */
    public static CommandFailure badRequest(Problem problem) {
        return new CommandFailure(ExitStatus.BAD_REQUEST, List.of(problem));
    }

    /** Converts any throwable to a message, so that nobody is shown a Java stack trace. */
    public static CommandFailure of(Throwable thrown) {
        if (thrown instanceof CommandFailure failure) {
            return failure;
        }
        Problem problem;
        if (thrown instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            problem = CliCode.OUT_OF_MEMORY.error("the story needs more than the " + megabytes
                    + " MB of memory that Java was given; allow more with DORMOUSE_OPTS=-Xmx" + 2 * megabytes + "m");
        } else {
            StackTraceElement[] trace = thrown.getStackTrace();
            String location = trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
            problem =
                    CliCode.INTERNAL.error("Dormouse has a bug, which is no fault of the story: " + thrown + location);
        }
        return new CommandFailure(ExitStatus.STORY_FAULT, List.of(problem));
    }

    public int status() {
        return status;
    }

    public List<Problem> problems() {
        return problems;
    }
}
