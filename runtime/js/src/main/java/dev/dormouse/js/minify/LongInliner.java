package dev.dormouse.js.minify;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.math.BigInteger;
import java.util.Map;

/** TeaVM calls a function for each {@code long} constant and operator. This writes them as JavaScript's own. */
final class LongInliner {
    /** The other operators must wrap around, and stay calls. */
    private static final Map<String, Token> OPERATORS = Map.of(
            "Long_eq",
            Token.SHEQ,
            "Long_ne",
            Token.SHNE,
            "Long_lt",
            Token.LT,
            "Long_le",
            Token.LE,
            "Long_gt",
            Token.GT,
            "Long_ge",
            Token.GE);

    /** Goes before the script. A typed array gives a half of a long more quickly than TeaVM's arithmetic does. */
    static final String HALVES = """
            let Long_bits = new BigInt64Array(1), Long_halves = new Int32Array(Long_bits.buffer),
              Long_loOfBits = (value) => (Long_bits[0] = value, Long_halves[0]),
              Long_hiOfBits = (value) => (Long_bits[0] = value, Long_halves[1]);
            """;

    private LongInliner() {}

    static void rewrite(Node script) {
        for (Node node : Nodes.all(script)) {
            String callee = Nodes.callee(node);
            if (node.isName() && node.getString().equals("Long_ZERO") && !node.hasChildren()) {
                Nodes.replace(node, literal(0));
            } else if (callee.equals("Long_fromInt") && isConstant(node.getLastChild())) {
                Nodes.replace(node, literal(intOf(node.getLastChild())));
            } else if (callee.equals("Long_create")
                    && isConstant(node.getSecondChild())
                    && isConstant(node.getLastChild())) {
                Nodes.replace(
                        node,
                        literal((long) intOf(node.getLastChild()) << 32
                                | Integer.toUnsignedLong(intOf(node.getSecondChild()))));
            } else if (callee.equals("Long_lo") || callee.equals("Long_hi")) {
                node.getFirstChild().setString(callee + "OfBits");
            } else if (OPERATORS.containsKey(callee)) {
                Nodes.replace(
                        node,
                        new Node(
                                OPERATORS.get(callee),
                                node.getSecondChild().detach(),
                                node.getLastChild().detach()));
            }
        }
    }

    private static boolean isConstant(Node node) {
        return (node.isNeg() ? node.getFirstChild() : node).isNumber();
    }

    private static int intOf(Node constant) {
        return constant.isNeg() ? -intOf(constant.getFirstChild()) : (int) (long) constant.getDouble();
    }

    private static Node literal(long value) {
        Node size = Node.newBigInt(BigInteger.valueOf(value).abs());
        return value < 0 ? IR.neg(size) : size;
    }
}
