const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const source = fs.readFileSync(path.join(__dirname, "../syntaxes/ink.tmLanguage.json"), "utf8");
const wasm = fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const loading = new textmate.Registry({
  onigLib: oniguruma.loadWASM(wasm).then(() => oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(source, "ink.json"),
}).loadGrammar("source.ink");

/**
 * The coloured pieces of a text, each with its innermost scope, and how many rules are open at its end.
 *
 * @param {string} text
 */
async function tokenize(text) {
  const grammar = await loading;
  assert.ok(grammar);
  let state = textmate.INITIAL;
  const pieces = [];
  for (const line of text.split(/\r?\n/)) {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    for (const { startIndex, endIndex, scopes } of result.tokens) {
      const scope = scopes[scopes.length - 1].replace(/\.ink$/, "");
      if (!/^(source|meta|punctuation)/.test(scope)) {
        pieces.push(`${line.slice(startIndex, endIndex).trim()}=${scope.split(".").pop()}`);
      }
    }
  }
  return { pieces: pieces.join(" "), open: state.depth - 1 };
}

const examples = [
  ["Well - it's 3 (or so), and not true: [really].", ""],
  ["=== café(ref x, -> y) === // a", "====heading café=function ref=modifier x=parameter ->=modifier y=parameter ====heading // a=double-slash"],
  ["== function pay", "===heading function=function pay=function"],
  ["= bar", "==heading bar=function"],
  ["INCLUDE a b.ink// c", "INCLUDE=import a b.ink=path // c=double-slash"],
  ["VAR gold = 1.5", "VAR=type gold=other ==operator 1.5=numeric"],
  ["LIST L = a,\n  (b = 2)\nc", "LIST=type L=type a=enummember b=enummember 2=numeric"],
  ["~ SLEEP_UNTIL(a and not b)", "~=logic SLEEP_UNTIL=function a=other and=word not=word b=other"],
  ['- (x) ~ temp s = "a{b}"', '-=gather (x)=label ~=logic temp=control s=other ==operator "=double a=double b=other "=double'],
  ["* * (ask) {!a} {b} Hi[.] -> END", "* *=choice (ask)=label !=operator a=other b=other [=choice ]=choice ->=divert END=language"],
  ["-> inn.bar(1) ->", "->=divert inn.bar=function 1=numeric ->=divert"],
  ["<- ENDing", "<-=divert ENDing=function"],
  ["🦉 {a || b: yes|no} <>", "a=other |=operator |=operator b=other |=sequence <>=glue"],
  ["{&one|two} {Hi|Bye}", "&=sequence |=sequence |=sequence"],
  ["{x:\n- 1: One: -> a\n- else: No\n}\n- Then: so", "x=other -=branch 1=numeric ->=divert a=function -=branch else=control -=gather"],
  ["{shuffle:\n- Ann: hello\n}", "shuffle:=sequence -=gather"],
  ["#@local\nHi. # mood: low -> a", "#@local=mark # mood: low=tag ->=divert a=function"],
  ["\\{ \\-> a /* -> b\n*/", "\\{=escape \\-=escape /*=block -> b=block */=block"],
  ["TODO: {this", "TODO: {this=todo"],
  ['{half\n~ f("a\nProse', 'half=other ~=logic f=function "=double a=double'],
  ["{x:\n=== next", "x=other ====heading next=function"],
];

for (const [text, pieces] of examples) {
  test(`colours ${JSON.stringify(text)}`, async () => assert.deepEqual(await tokenize(text), { pieces, open: 0 }));
}

test("nothing is left open before a knot of the example stories", async () => {
  const folder = path.join(__dirname, "../../../stories/ink");
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ink"));
  assert.ok(names.length > 3);
  for (const name of names) {
    for (const knot of fs.readFileSync(path.join(folder, name), "utf8").split(/^(?===)/m)) {
      assert.equal((await tokenize(knot)).open, 0, `${name}: ${knot.slice(0, 40)}`);
    }
  }
});
