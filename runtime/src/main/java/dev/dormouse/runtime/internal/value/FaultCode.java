package dev.dormouse.runtime.internal.value;

/** Each kind of thing that can go wrong while a story runs. */
public enum FaultCode {
    OUT_OF_CONTENT("R0101"),
    STRAY_RETURN("R0102"),
    BAD_TARGET("R0103"),
    DANGLING_REFERENCE("R0104"),
    WRONG_TYPE("R0201"),
    DIVISION_BY_ZERO("R0202"),
    BAD_RANGE("R0203"),
    UNBOUND_EXTERNAL("R0301"),
    HOST_FAILED("R0302"),
    CANNOT_WAIT("R0303"),
    IMPURE_CONDITION("R0304"),
    STEP_LIMIT("R0401"),
    OUTPUT_LIMIT("R0402"),
    DEPTH_LIMIT("R0403"),
    STRING_LIMIT("R0404"),
    FLOW_LIMIT("R0405"),
    UNDECLARED_TEMP("R0501"),
    MEMORY_LIMIT("R0601"),
    BLANK_LINE_LIMIT("R0602"),
    BAD_KEY("R0701"),
    TABLE_LIMIT("R0702"),
    CHANNEL_LIMIT("R0703"),
    INTERRUPT_LIMIT("R0704");

    private final String id;

    FaultCode(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
