// The shape of ink. Lines are parsed flat, and nested into knots, stitches and weaves afterwards.
//
// One token settles every decision. Recovery counts on that: it moves the lexer, so nothing may have been read ahead.
parser grammar InkParser;

options { tokenVocab = InkLexer; }

// A file is read one entry at a time, so that no parse tree of the whole file is ever held.
entry : heading | line | EOF ;

heading
    : KNOT FUNCTION? NAME parameters? END_KNOT? LINE_END
    | STITCH FUNCTION? NAME parameters? LINE_END
    ;

parameters : OPEN_PAREN (parameter (COMMA parameter?)*)? CLOSE_PAREN ;

// `ref` is a name like any other, except here.
parameter : NAME ARROW? NAME? | ARROW NAME ;

line
    : PROSE content LINE_END
    | choice LINE_END
    | GATHER LABEL?
    | logic LINE_END
    | declaration LINE_END
    | INCLUDE
    | TODO
    ;

choice : CHOICE LABEL? condition* text (OPEN_BRACKET text CLOSE_BRACKET text)? diverts? ;

condition : CONDITION expression CLOSE ;

content : text diverts? ;

text : (TEXT | GLUE | TAG | braces)* ;

diverts : THREAD target | (ARROW target?)+ ;

target : PATH arguments? ;

braces
    : SEQUENCE (alternatives | block)
    | OPEN (block | expression (CLOSE | COLON (alternatives | block)))
    ;

alternatives : content (BAR content)* CLOSE ;

block : BLOCK line* branch* END_BLOCK ;

branch : (BRANCH | ELSE | CASE expression COLON) line* ;

logic : TILDE (RETURN expression? | TEMP? expression ((ASSIGN | COMPOUND_ASSIGN) expression)?) ;

declaration
    : (VAR | CONST) PATH ASSIGN expression
    | LIST NAME ASSIGN item (COMMA item)*
    | EXTERNAL NAME parameters
    ;

// The value of a selected item may stand inside its parentheses or after them.
item
    : NAME (ASSIGN INT)?
    | OPEN_PAREN NAME (ASSIGN INT CLOSE_PAREN | CLOSE_PAREN (ASSIGN INT)?)
    ;

// Operators are grouped by precedence afterwards, so that a long chain is a loop here and not a recursion.
expression : operand (BINARY operand)* ;

operand : (NOT | NEGATE)* value INCREMENT? ;

// Parentheses on their own hold a list or an inner expression.
value : INT | FLOAT | BOOL | string | PATH arguments? | ARROW target | arguments ;

arguments : OPEN_PAREN (expression (COMMA expression?)*)? CLOSE_PAREN ;

string : QUOTE content END_QUOTE ;
