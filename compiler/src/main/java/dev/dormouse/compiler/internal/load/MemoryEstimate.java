package dev.dormouse.compiler.internal.load;

/**
 * Estimates the memory that compiling a text will take, in one quick pass. Java can collect garbage for a long time
 * before it gives up on a full heap, so a story that cannot fit is refused beforehand. The sizes were fitted to the heap
 * held after compiling stories made of one kind of line each.
 */
final class MemoryEstimate {
    private static final int CHARACTER = 3;
    private static final int LINE = 700;
    private static final int CHOICE = 1000;
    private static final int BRACE_BAR_OR_TAG = 550;
    private static final int OPERATOR = 200;

    private MemoryEstimate() {}

    /** The most that a story may need. The rest of the heap is for garbage, and for the program around the compiler. */
    static long limit() {
        return Runtime.getRuntime().maxMemory() / 5 * 4;
    }

    /** No text of this length has a larger estimate. The worst has a choice in every two characters. */
    static long atMost(String text) {
        return (CHARACTER + (LINE + CHOICE) / 2) * (text.length() + 1L);
    }

    static long ofInk(String text) {
        long bytes = (long) CHARACTER * text.length();
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            while (start < end && text.charAt(start) <= ' ') {
                start++;
            }
            bytes += start == end || text.startsWith("//", start) ? 0 : ofLine(text, start, end);
            start = end + 1;
        }
        return bytes;
    }

    private static long ofLine(String text, int start, int end) {
        char first = text.charAt(start);
        long bytes = first == '*' || first == '+' ? LINE + CHOICE : LINE;
        boolean inLogic = first == '~' || text.startsWith("LIST", start);
        for (int i = start; i < end; i++) {
            switch (text.charAt(i)) {
                case '{' -> {
                    bytes += BRACE_BAR_OR_TAG;
                    inLogic = true;
                }
                case '|', '#' -> bytes += BRACE_BAR_OR_TAG;
                case ':', '}' -> inLogic = first == '~';
                case '+', '-', '*', '/', '%', '<', '>', '&', '?', '(', ',' -> bytes += inLogic ? OPERATOR : 0;
                default -> {}
            }
        }
        return bytes;
    }
}
