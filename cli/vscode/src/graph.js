/** Laying out more than this many lines of Graphviz would hold up every extension for a long time. */
const MAX_LINES = 1500;

/**
 * Draws what `dormouse graph` printed. The drawing is an image, so nothing in a story's names can run in the page.
 *
 * @param {string} dot
 * @returns {Promise<string | undefined>} a page, unless the graph is too large
 */
async function graphPage(dot) {
  if (dot.split("\n").length > MAX_LINES) {
    return undefined;
  }
  const graphviz = await (await import("@viz-js/viz")).instance();
  const svg = Buffer.from(graphviz.renderString(dot, { format: "svg" })).toString("base64");
  return `<!doctype html>
<html lang="en">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<img style="max-width: none; max-height: none" alt="The story's graph" src="data:image/svg+xml;base64,${svg}">
</html>`;
}

module.exports = { graphPage };
