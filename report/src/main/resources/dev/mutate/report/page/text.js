// Users' text enters the page only through these, and only as text nodes.

/**
 * The text with a visible sign for each character that would vanish or break a line. Each sign is
 * as long as what it stands for, so columns stay right.
 */
function visible(text) {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replace(/[\x00-\x08\x0b\x0c\x0e-\x1f]/g, controlPicture)
    .replace(/[\u2028\u2029]/g, '\u2424')
    .replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');
}

function controlPicture(control) {
  return String.fromCharCode(0x2400 + control.charCodeAt(0));
}

/** An element such as `p.note`. A child that is false or undefined is left out. */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const child of children.flat()) {
    if (child instanceof Node) {
      made.append(child);
    } else if (child !== false && child !== undefined) {
      made.append(visible(String(child)));
    }
  }
  return made;
}

function link(route, ...children) {
  return Object.assign(element('a', ...children), { href: `#${route}` });
}

/** What stands between backquotes is code. */
function prose(text) {
  return text.split(/`([^`]*)`/).map((part, at) => (at % 2 ? element('code', part) : part));
}

function count(number, noun) {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
