package dev.dormouse.compiler.internal.report;

/** The problems of a story that parses: with its names, its calls, its flow and its {@code #@} tags. */
public enum SemanticCode implements DiagnosticCode {
    DECLARED_TWICE("E0201"),
    NAME_TAKEN("E0202"),
    RESERVED_NAME("E0203"),
    UNKNOWN_TARGET("E0204"),
    UNKNOWN_NAME("E0205"),
    UNKNOWN_FUNCTION("E0206"),
    UNKNOWN_LIST_ITEM("E0207"),
    AMBIGUOUS_LIST_ITEM("E0208"),
    CONSTANT_REDEFINED("E0209"),
    CONSTANT_ASSIGNED("E0210"),
    COMPUTED_INITIAL_VALUE("E0211"),
    ARGUMENT_COUNT("E0212"),
    NOT_A_VARIABLE("E0213"),
    NOT_A_DIVERT_TARGET("E0214"),
    NOT_A_WHOLE_NUMBER("E0215"),
    DIVERT_TO_FUNCTION("E0216"),
    CALL_OF_KNOT("E0217"),
    PARAMETER_WITHOUT_ARROW("E0218"),
    DECLARED_TOO_LATE("E0219"),
    TARGET_NOT_STORABLE("E0220"),
    ARROW_BEFORE_VARIABLE("E0221"),
    TARGET_AS_NUMBER("E0222"),
    NOT_BEFORE_HAS("E0223"),
    RETURN_OUTSIDE_FUNCTION("E0224"),
    CONTROL_FLOW_IN_FUNCTION("E0225"),
    FUNCTION_AND_STITCH("E0226"),
    NESTED_CHOICE_RUNS_OUT("E0227"),
    CHOICE_IN_TEXT("E0228"),
    SLEEP_IN_FUNCTION("E0229"),
    SLEEP_AS_VALUE("E0230"),
    IMPURE_SLEEP("E0231"),
    BAD_PRIORITY("E0232"),
    PLAYER_KNOT_WITH_PARAMETERS("E0233"),
    LOOSE_END("W0201"),
    FUNCTION_AS_COUNT("W0202"),
    REPEATED_LIST_ITEM("W0203"),
    MISSPELT_MARK("W0204"),
    MISPLACED_MARK("W0205"),
    LOOKALIKE_ARROW("W0301");

    private final String id;

    SemanticCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
