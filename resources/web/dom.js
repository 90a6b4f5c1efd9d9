// Builds the page's elements. Text only ever goes in as text, never as HTML.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} marks class names, and an id after a #
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, marks, ...children) {
  const element = document.createElement(tag);
  for (const mark of marks.split(" ").filter(Boolean)) {
    if (mark.startsWith("#")) element.id = mark.slice(1);
    else element.classList.add(mark);
  }
  return fill(element, ...children);
}

/**
 * @template {HTMLElement} Parent
 * @param {Parent} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.textContent = "";
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @param {string} marks
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(marks, action, ...children) {
  const element = make("button", marks, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/**
 * Leaves an unchanged text alone, so that the browser need not lay it out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} marks */
export function meter(marks) {
  const bar = make("i", "");
  return {
    element: make("span", `meter ${marks}`, bar),
    /** @param {number} share */
    show(share) {
      bar.style.width = `${Math.round(100 * Math.max(0, Math.min(1, share)))}%`;
    },
  };
}

/** @param {string} id of an element in the HTML */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** More than two real pixels to one costs a phone's battery, and cannot be seen. */
export function density() {
  return Math.min(2, window.devicePixelRatio || 1);
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  write(element, text);
  element.hidden = false;
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(
    () => {
      element.hidden = true;
    },
    1500 + 40 * text.length,
  );
}

/**
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export async function fetchJson(path) {
  const answer = await fetch(path);
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  return answer.json();
}

/**
 * Keeps trying, since a classroom's Wi-Fi drops requests.
 * @template T
 * @param {() => Promise<T>} load
 * @param {() => boolean} stillWanted
 * @returns {Promise<T>}
 */
export async function patiently(load, stillWanted = () => true) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      if (!stillWanted()) throw error;
      await new Promise((resolve) => window.setTimeout(resolve, 1000));
    }
  }
}
