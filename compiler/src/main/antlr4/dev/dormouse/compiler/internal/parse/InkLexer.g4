// Cuts ink into tokens. Comments are gone already, and every character beyond ASCII arrives as a letter or as a
// sign (see IdentifierChars). The actions, in ContextLexer, settle all that depends on what is open or on what lies ahead.
lexer grammar InkLexer;

options { superClass = ContextLexer; }

// Produced only by actions.
tokens { BRANCH, CASE, ELSE, TOO_DEEP }

// The start of a line, or what follows a gather or the dash of a branch.

BLANK     : [ \t\n]+                      -> skip ;
KNOT      : '=' '='+                      -> mode(SIGNATURE) ;
STITCH    : '=' SPACE* WORD               { keep(1); } -> mode(SIGNATURE) ;
CHOICE    : (('*' SPACE*)+ | ('+' SPACE*)+) { startChoice(); } -> mode(LABELLED) ;
GATHER    : ('-' SPACE*)+                 { readDashes(); } ;
END_BLOCK : '}'                           { closeBlock(); } ;
TILDE     : '~'                           -> mode(LOGIC) ;
VAR       : 'VAR'                         -> mode(OPERAND) ;
CONST     : 'CONST'                       -> mode(OPERAND) ;
LIST      : 'LIST'                        -> mode(ITEMS) ;
EXTERNAL  : 'EXTERNAL'                    -> mode(SIGNATURE) ;
INCLUDE   : 'INCLUDE' ~'\n'* ;
TODO      : 'TODO' (~[a-zA-Z0-9_\n] ~'\n'*)? ;
PROSE     : (WORD | '->' | .)             { keep(0); } -> mode(CONTENT) ;

// After the bullets of a choice or a gather. A label that lacks its `)` is still a label, as in ink.
mode LABELLED;

LABEL    : '(' SPACE* WORD SPACE* ')'? { endLabel(); } ;
NO_LABEL : .                           { retryAfterLabel(); } ;

// Before a choice's text, where braces always hold a condition.
mode CONDITIONS;

CONDITION    : '{'    { openCondition(); } ;
INDENT       : SPACE+ -> skip, mode(CONTENT) ;
NO_CONDITION : .      { retryIn(CONTENT); } ;

// Text, in a line, a choice, a string or braces.
mode CONTENT;

LINE_END      : '\n'                  { endLine(); } ;
SEQUENCE      : '{' SPACE* ANNOTATION { openSequence(); } ;
OPEN          : '{' SPACE*            { openBraces(); } ;
BAR           : '|' ;
CLOSE         : '}'                   { closeBraces(); } ;
GLUE          : '<>' ;
TAG           : '#' SPACE*            { refuseInString(); } ;
ARROW         : '->'+                 -> mode(TARGET) ;
THREAD        : '<-'                  -> mode(TARGET) ;
OPEN_BRACKET  : '['                   { readTextUnlessInChoice(); } ;
CLOSE_BRACKET : ']'                   { readTextUnlessInChoice(); } ;
END_QUOTE     : '"'                   { readTextUnlessInString(); } ;
TEXT          : .                     { readText(); } ;

// Where nothing follows an opening brace or its colon on the same line.
mode BLOCK_START;

BLOCK : SPACE* '\n' { startBlock(); } ;

// After an arrow in text.
mode TARGET;

TARGET_SPACE : SPACE+       -> skip ;
PATH         : DOTTED_WORDS ;
TARGET_PAREN : '('          { openParenthesis(TARGET); } ;
NO_TARGET    : .            { retryIn(CONTENT); } ;

// After a `~`.
mode LOGIC;

LOGIC_SPACE : SPACE+     -> skip ;
RETURN      : 'return'   -> mode(OPERAND) ;
TEMP        : 'temp'     -> mode(OPERAND) ;
NO_KEYWORD  : (WORD | .) { retryIn(OPERAND); } ;

// Where a value may stand. Here `and`, `or`, `has` and `mod` are names, and `--` is two minus signs.
mode OPERAND;

OPERAND_SPACE : SPACE+           -> skip ;
NOT           : 'not' | '!' ;
NEGATE        : '-' ;
OPERAND_ARROW : '->'             -> type(ARROW) ;
BOOL          : ('true' | 'false') -> mode(OPERATOR) ;
INT           : DIGIT+           -> mode(OPERATOR) ;
FLOAT         : DIGIT+ '.' DIGIT* -> mode(OPERATOR) ;
OPERAND_PATH  : DOTTED_WORDS     -> type(PATH), mode(OPERATOR) ;
QUOTE         : '"'              { openString(); } ;
NO_OPERAND    : .                { retryIn(OPERATOR); } ;

// After a value.
mode OPERATOR;

OPERATOR_SPACE : SPACE+ -> skip ;
BINARY
    : ('&&' | '||' | 'and' | 'or' | [=!<>] '=' | [<>] | '!'? '?' | 'has' 'nt'? | [-+*/%^] | 'mod') -> mode(OPERAND)
    ;
INCREMENT      : '++' | '--' ;
ASSIGN         : '='    -> mode(OPERAND) ;
COMPOUND_ASSIGN : [-+] '=' -> mode(OPERAND) ;
COMMA          : ','    -> mode(OPERAND) ;
OPEN_PAREN     : '('    { openParenthesis(OPERATOR); } ;
CLOSE_PAREN    : ')'    { closeParenthesis(); } ;
COLON          : ':'    { endTest(); } ;
OPERATOR_CLOSE : '}'    { closeBraces(); } -> type(CLOSE) ;
OPERATOR_END   : '\n'   { endLine(); } -> type(LINE_END) ;
STRAY          : WORD | . ;

// The heading of a knot or a stitch, or an EXTERNAL.
mode SIGNATURE;

SIGNATURE_SPACE : SPACE+ -> skip ;
FUNCTION        : 'function' ;
NAME            : WORD ;
END_KNOT        : '=' '='+ ;
SIGNATURE_ARROW : '->'   -> type(ARROW) ;
SIGNATURE_OPEN  : '('    -> type(OPEN_PAREN) ;
SIGNATURE_COMMA : ','    -> type(COMMA) ;
SIGNATURE_CLOSE : ')'    -> type(CLOSE_PAREN) ;
SIGNATURE_END   : '\n'   { endLine(); } -> type(LINE_END) ;
SIGNATURE_STRAY : .      -> type(STRAY) ;

// A LIST, which may go on over several lines.
mode ITEMS;

ITEMS_SPACE  : SPACE+                  -> skip ;
ITEMS_NAME   : WORD                    -> type(NAME) ;
ITEMS_INT    : ('-' SPACE*)? DIGIT+    -> type(INT) ;
ITEMS_ASSIGN : '=' [ \t\n]*            -> type(ASSIGN) ;
ITEMS_COMMA  : ('\n' [ \t\n]*)? ',' [ \t\n]* -> type(COMMA) ;
ITEMS_OPEN   : '('                     -> type(OPEN_PAREN) ;
ITEMS_CLOSE  : ')'                     -> type(CLOSE_PAREN) ;
ITEMS_END    : '\n'                    { endLine(); } -> type(LINE_END) ;
ITEMS_STRAY  : .                       -> type(STRAY) ;

fragment SPACE        : [ \t] ;
fragment DIGIT        : [0-9] ;
fragment WORD         : [0-9]* [a-zA-Z_] [a-zA-Z0-9_]* ;
// Ink ignores a final full stop, as in `-> harbour.`
fragment DOTTED_WORDS : WORD (SPACE* '.' SPACE* WORD)* (SPACE* '.')? ;
fragment ANNOTATION   : [!&~$]+ | ORDER (SPACE+ ORDER)* SPACE* ':' ;
fragment ORDER        : 'stopping' | 'cycle' | 'once' | 'shuffle' ;
