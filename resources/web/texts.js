// The game's texts in the pupil's language. They come from the host, from the same files as the window's.
import { fetchJson } from "./dom.js";

/** @typedef {{language: string, rightToLeft: boolean, languages: [string, string][], texts: Record<string, string>}} Bundle */

/** @type {Bundle} */
export let bundle = { language: "en", rightToLeft: false, languages: [], texts: {} };
let numbers = new Intl.NumberFormat("en");

/** @param {string} wanted a language's code, or empty for the browser's own */
export async function loadTexts(wanted) {
  bundle = /** @type {Bundle} */ (await fetchJson(`/texts.json?${encodeURIComponent(wanted)}`));
  try {
    numbers = new Intl.NumberFormat(bundle.language, { maximumFractionDigits: 1 });
  } catch {
    // A teacher's language may have a tag that the browser does not take.
  }
  document.documentElement.lang = bundle.language;
  document.documentElement.dir = bundle.rightToLeft ? "rtl" : "ltr";
  document.title = t("app.title");
}

/**
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  return (bundle.texts[key] ?? key).replace(/\{(\d+)(?:[^{}]|\{[^{}]*\})*\}/g, (_, place) => {
    const value = values[Number(place)] ?? "";
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {number} value */
export function number(value) {
  return numbers.format(value);
}

/** @param {number} seconds */
export function clock(seconds) {
  return t("format.clock", Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0"));
}
