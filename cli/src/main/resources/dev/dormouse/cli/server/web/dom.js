// All text reaches the page as text nodes, so nothing that a story or a player says is ever markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
