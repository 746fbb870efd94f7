// Runs the dormouse command. A story's name is always one argument, and no shell reads it.
const path = require("node:path");
const spawn = require("cross-spawn");

/**
 * How to run a command on a story: from the story's folder, so that other file names are taken from there too.
 *
 * @param {string} command such as "play"
 * @param {string} story the main file's full path
 * @param {string[]} options
 * @returns {{cwd: string, args: string[]}}
 */
function invocation(command, story, options, platform = process.platform) {
  const paths = platform === "win32" ? path.win32 : path.posix;
  // The dot keeps a name that starts with a dash from being read as an option.
  const args = [command, `.${paths.sep}${paths.basename(story)}`, ...options];
  const unsafe = platform === "win32" && args.find((argument) => /[&|<>^%!"]/.test(argument));
  if (unsafe) {
    throw new Error(`Windows would read part of ${unsafe} as a command. Rename it without & | < > ^ % ! or ".`);
  }
  return { cwd: paths.dirname(story), args };
}

/**
 * Starts a program, or fails with advice if it is not there.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {Promise<import("node:child_process").ChildProcess>}
 */
function start(program, args, cwd) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd });
    child.once("spawn", () => resolve(child));
    child.on("error", (cause) =>
      reject(new Error(`Cannot run ${program} (${cause.message}). Install Dormouse, or set dormouse.path.`)),
    );
  });
}

/**
 * Runs a program to its end, and gives what it printed. It fails with the program's own message.
 *
 * @param {string} program
 * @param {{cwd: string, args: string[]}} how
 * @returns {Promise<string>}
 */
async function output(program, { cwd, args }) {
  const child = await start(program, args, cwd);
  let out = "";
  let err = "";
  child.stdin?.end();
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    out += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    err += text;
  });
  const status = await new Promise((resolve) => child.once("close", resolve));
  if (status !== 0) {
    throw new Error(err.trim() || `${program} stopped with status ${status}.`);
  }
  return out;
}

module.exports = { invocation, output, start };
