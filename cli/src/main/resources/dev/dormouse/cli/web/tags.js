// Reads the tags of Inky's web template, such as `IMAGE: map.png` and `CLEAR`.

/**
 * Returns what follows the colon in each tag of that name, or "" for one with no colon. Case does not matter.
 * @param {string[]} tags
 * @param {string} name in lower case
 */
export function tagValues(tags, name) {
  return tags.flatMap((tag) => {
    const [key, ...rest] = tag.split(":");
    return key.trim().toLowerCase() === name ? [rest.join(":").trim()] : [];
  });
}

/** @param {string[]} tags */
export const classesOf = (tags) => tagValues(tags, "class").flatMap((value) => value.split(/\s+/)).filter(Boolean);

/**
 * Returns the address of a file under the story's folder, or null for any other. StoryMedia.java has the same rule.
 * @param {string} folder the address of that folder, ending in `/`
 * @param {string} name
 */
export function mediaAddress(folder, name) {
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const outside = /^[/\\]|:/.test(name) || parts.includes("..");
  return outside || parts.length === 0 ? null : folder + parts.map(encodeURIComponent).join("/");
}

/**
 * Returns null unless the address is http or https.
 * @param {string} address
 */
export function webAddress(address) {
  try {
    return /^https?:\/\//i.test(address) ? new URL(address) : null;
  } catch {
    return null;
  }
}
