// The inline markup of a story's text. Elements are built one by one, so anything not listed here stays text.

const TOKEN = /<(\/?)(i|em|b|strong|u|s|small|sub|sup|code)>|<br ?\/?>|&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]+);/gi;

const ENTITIES = new Map(Object.entries({
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0", ndash: "–", mdash: "—", hellip: "…",
  lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”",
}));

/** @param {string} name what stands between `&` and `;` */
function characterOf(name) {
  if (!name.startsWith("#")) return ENTITIES.get(name);
  const code = Number(`0${name.slice(1)}`);
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "\0";
  return /[\p{Cc}\p{Cs}]/u.test(character) ? undefined : character;
}

/**
 * The rest of the token may be the story's, as when it prints `>` after the name `<b`.
 * @param {string} text
 * @param {number} start of a token
 * @param {string} name
 */
function beginsInName(text, start, name) {
  const at = text.lastIndexOf(name, start);
  return at >= 0 && at + name.length > start;
}

/**
 * An element that is left open ends with the text.
 * @param {string} text
 * @param {string[]} [names] players' names, which stay text wherever they appear
 */
export function renderMarkup(text, names = []) {
  const root = document.createDocumentFragment();
  /** @type {HTMLElement[]} */
  const open = [];
  /** @param {Node | string} child */
  const append = (child) => (open.at(-1) ?? root).append(child);
  let done = 0;
  for (const match of text.matchAll(TOKEN)) {
    const [token, closing, tag, entity] = match;
    if (names.some((name) => beginsInName(text, match.index, name))) continue;
    append(text.slice(done, match.index));
    done = match.index + token.length;
    if (entity) {
      append(characterOf(entity) ?? token);
    } else if (closing) {
      const depth = open.map((each) => each.localName).lastIndexOf(tag.toLowerCase());
      if (depth < 0) append(token);
      else open.length = depth;
    } else {
      const created = document.createElement(tag ?? "br");
      append(created);
      if (tag) open.push(created);
    }
  }
  append(text.slice(done));
  return root;
}
