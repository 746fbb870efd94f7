// VS Code itself cannot run here, so the extension is given a stand-in that records what it is asked to do.
const assert = require("node:assert/strict");
const Module = require("node:module");
const { test } = require("node:test");
const { fileURLToPath } = require("node:url");
const manifest = require("../package.json");
const { graphPage } = require("../src/graph");
const { invocation, output } = require("../src/process");

/** @type {Map<string, () => Promise<void>>} */
const registered = new Map();
/** @type {unknown[]} */
const done = [];
const document = { languageId: "ink", uri: { scheme: "file" } };

/** Keeps its constructor's arguments. */
class Recorded {
  /** @param {unknown[]} args */
  constructor(...args) {
    this.args = args;
  }
}

/** @type {Record<string, unknown>} */
const standIns = {
  vscode: {
    commands: { registerCommand: registered.set.bind(registered) },
    workspace: { getConfiguration: () => ({ get: () => "/opt/dormouse" }), saveAll: async () => done.push("saved") },
    window: {
      activeTextEditor: { document },
      showOpenDialog: async () => [{ fsPath: "/web site" }],
      showErrorMessage: (/** @type {string} */ _, /** @type {{detail: string}} */ { detail }) => done.push(detail),
    },
    tasks: { executeTask: (/** @type {Recorded} */ task) => done.push(/** @type {Recorded} */ (task.args[4]).args) },
    Uri: { parse: (/** @type {string} */ uri) => ({ fsPath: fileURLToPath(uri) }), file: String },
    Task: Recorded,
    ProcessExecution: Recorded,
    TaskScope: {},
    TaskPanelKind: {},
  },
  "vscode-languageclient/node": {
    LanguageClient: class {
      async start() {}
      async sendRequest() {
        return "file:///my%20tales/-a;%20$(b).ink";
      }
    },
  },
};
const load = Reflect.get(Module, "_load");
Reflect.set(Module, "_load", (/** @type {string} */ name, /** @type {unknown[]} */ ...rest) => standIns[name] ?? load(name, ...rest));
const activating = require("../src/extension").activate(/** @type {never} */ ({ subscriptions: [] }));

/** @param {string} command */
async function run(command) {
  await activating;
  await registered.get(command)?.();
  return done.splice(0);
}

test("the manifest lists the commands that are registered", async () => {
  await activating;
  assert.deepEqual([...registered.keys()], manifest.contributes.commands.map(({ command }) => command));
});

test("a command saves, then runs on the main file with its name as one argument", async () => {
  const story = "./-a; $(b).ink";
  const where = { cwd: "/my tales" };
  assert.deepEqual(await run("dormouse.play"), ["saved", ["/opt/dormouse", ["play", story, "--watch"], where]]);
  assert.deepEqual(await run("dormouse.test"), ["saved", ["/opt/dormouse", ["test", story], where]]);
  assert.deepEqual(await run("dormouse.export"), ["saved", ["/opt/dormouse", ["export", story, "-o", "/web site"], where]]);
});

test("a command needs an ink file", async () => {
  document.languageId = "markdown";
  assert.deepEqual(await run("dormouse.play"), ["Open a saved ink file first."]);
  document.languageId = "ink";
});

test("on Windows, a name that a batch file would run is refused", () => {
  assert.deepEqual(invocation("play", "C:\\a&b\\tale.ink", [], "win32"), { cwd: "C:\\a&b", args: ["play", ".\\tale.ink"] });
  assert.throws(() => invocation("play", "C:\\tales\\a&b.ink", [], "win32"), /Rename it/);
});

test("a program's output or its own complaint comes back", async () => {
  const node = (/** @type {string} */ script) => output(process.execPath, { cwd: __dirname, args: ["-e", script] });
  assert.equal(await node("console.log('é')"), "é\n");
  await assert.rejects(node("console.error('no knot'); process.exit(1)"), { message: "no knot" });
  await assert.rejects(output("no-such-dormouse", { cwd: __dirname, args: [] }), /set dormouse\.path/);
});

test("a graph is drawn as an image, unless it is huge", async () => {
  const page = (await graphPage('digraph { "<script>" -> quay }')) ?? "";
  assert.doesNotMatch(page, /<script/);
  assert.match(Buffer.from(/base64,([^"]*)/.exec(page)?.[1] ?? "", "base64").toString(), />quay<\/text>/);
  assert.equal(await graphPage(`digraph {\n${"a -> b\n".repeat(2000)}}`), undefined);
});
