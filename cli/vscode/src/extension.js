const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { graphPage } = require("./graph");
const { invocation, output, start } = require("./process");

/** @type {LanguageClient} */
let client;

function dormouse() {
  return vscode.workspace.getConfiguration("dormouse").get("path", "dormouse");
}

/**
 * Sends one of the server's commands about the ink file that is being edited.
 *
 * @param {string} command
 * @param {string[]} more its further arguments
 * @returns {Promise<unknown>}
 */
async function ask(command, ...more) {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "ink" || document.uri.scheme !== "file") {
    throw new Error("Open a saved ink file first.");
  }
  return client.sendRequest("workspace/executeCommand", { command, arguments: [document.uri.toString(), ...more] });
}

/** Saves the edited files, since the command line reads from disk, and gives the path of the story's main file. */
async function savedStory() {
  const main = await ask("dormouse.mainFile");
  if (typeof main !== "string" || !(await vscode.workspace.saveAll(false))) {
    throw new Error("The story could not be saved or read, so nothing was run.");
  }
  return vscode.Uri.parse(main).fsPath;
}

/**
 * Runs a command in a terminal, which stays open afterwards.
 *
 * @param {string} command
 * @param {string} story
 * @param {string[]} options
 */
async function runInTerminal(command, story, ...options) {
  const { cwd, args } = invocation(command, story, options);
  const execution = new vscode.ProcessExecution(dormouse(), args, { cwd });
  // VS Code would expand such a variable in a task's arguments.
  if ([cwd, ...args].some((text) => /\$\{.*\}/.test(text))) {
    throw new Error("VS Code cannot run a story whose path has a dollar sign before braces. Rename it.");
  }
  const name = `${command} ${path.basename(story)}`;
  const task = new vscode.Task({ type: "dormouse" }, vscode.TaskScope.Workspace, name, "dormouse", execution, []);
  task.presentationOptions = { clear: true, focus: command === "play", panel: vscode.TaskPanelKind.Dedicated };
  await vscode.tasks.executeTask(task);
}

async function exportStory() {
  const story = await savedStory();
  const folders = await vscode.window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: vscode.Uri.file(path.dirname(story)),
    openLabel: "Export Here",
  });
  if (folders) {
    await runInTerminal("export", story, "-o", folders[0].fsPath);
  }
}

async function showGraph() {
  const story = await savedStory();
  const dot = await output(dormouse(), invocation("graph", story, []));
  const page = await graphPage(dot);
  if (page) {
    vscode.window.createWebviewPanel("dormouse.graph", path.basename(story), vscode.ViewColumn.Beside).webview.html = page;
  } else {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content: dot }));
    vscode.window.showInformationMessage("This graph is too large to draw here. This is its text, for Graphviz.");
  }
}

async function showTranslations() {
  const files = await vscode.window.showOpenDialog({
    canSelectMany: true,
    filters: { Translations: ["po", "xlf", "xliff", "csv"] },
  });
  if (!files) {
    return;
  }
  const lines = /** @type {(import("vscode-languageclient").Location & {message: string})[]} */ (
    await ask("dormouse.translations", ...files.map(String))
  );
  if (lines.length === 0) {
    vscode.window.showInformationMessage("Every line is translated and up to date.");
    return;
  }
  const items = lines.map((line) => {
    const { uri, range } = client.protocol2CodeConverter.asLocation(line);
    return { label: `${path.basename(uri.fsPath)}:${range.start.line + 1}`, detail: line.message, uri, range };
  });
  const picked = await vscode.window.showQuickPick(items, { matchOnDetail: true });
  if (picked) {
    await vscode.window.showTextDocument(picked.uri, { selection: picked.range });
  }
}

/** @type {Record<string, () => Promise<void>>} */
const commands = {
  "dormouse.play": async () => runInTerminal("play", await savedStory(), "--watch"),
  "dormouse.test": async () => runInTerminal("test", await savedStory()),
  "dormouse.export": exportStory,
  "dormouse.graph": showGraph,
  "dormouse.showTranslations": showTranslations,
  "dormouse.restart": async () => {
    await deactivate();
    await startClient();
  },
};

/** @param {unknown} error */
function showError(error) {
  // A notification would turn brackets in a story's text into links. A dialog's detail is plain text.
  const detail = error instanceof Error ? error.message : String(error);
  vscode.window.showErrorMessage("Dormouse could not do that.", { modal: true, detail });
}

function startClient() {
  client = new LanguageClient("dormouse", "Dormouse", () => start(dormouse(), ["lsp"]), {
    documentSelector: [
      { language: "ink", scheme: "file" },
      { language: "ink", scheme: "untitled" },
    ],
  });
  return client.start();
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(name, () => run().catch(showError)));
  }
  // The client shows why it could not start, and the commands stay, so that it can be restarted.
  await startClient().catch(() => undefined);
}

async function deactivate() {
  if (client?.needsStop()) {
    await client.stop();
  }
}

module.exports = { activate, deactivate };
