// The views of a sheet's parts.
import { ChartBox } from "./chart.js";
import { html, marks, meter, picture } from "./html.js";
import { Island } from "./island.js";
import { aimByKey } from "./keys.js";
import { reasons, stars } from "./results.js";

/** @import {Button, Card, Field, FileButton, IslandPicture, Page, Part, Sailor, Slider, Table, Tile} from "./core.js" */
/** @typedef {{page: Page, refresh: () => void}} Context */

/** No hand-in comes near it, and a video that was picked by mistake would take the tab's memory. */
const MOST_FILE_BYTES = 4_000_000;

/**
 * @param {Button} button
 * @param {unknown} face
 */
export function button({ id, words, spoken, icon, kind, enabled, action }, face = html`<bdi>${words}</bdi>`) {
  const pressed = kind === "on" || kind === "off" ? String(kind === "on") : undefined;
  return html`<button id=${id} key=${id} class=${marks({ main: kind === "main" })} aria-pressed=${pressed}
    aria-label=${spoken || undefined} disabled=${!enabled} onClick=${action}>${picture(icon)}${face}</button>`;
}

/**
 * @param {Part[]} list
 * @param {Context} context
 * @returns {unknown[]}
 */
export function parts(list, context) {
  return list.map((each) => part(each, context));
}

/**
 * @param {Part} it
 * @param {Context} context
 */
function part(it, context) {
  switch (it.type) {
    case "Paragraph":
      return (
        it.text && html`<${it.tone === "heading" ? "h2" : "p"} class=${it.tone} dir="auto" data-read>${it.text}<//>`
      );
    case "Said":
      return html`<p class="said" data-read>${picture(it.mark)}<span><small>${it.label}</small> <bdi>${it.words}</bdi></span></p>`;
    case "Steps":
      return html`<ul class="steps">${it.steps.map((step) => html`<li data-read>${picture(step.picture, "")}${step.words}</li>`)}</ul>`;
    case "Buttons":
      return it.label
        ? html`<fieldset class="answers" data-read><legend>${it.label}</legend>${it.buttons.map((each) => button(each))}</fieldset>`
        : html`<div class="row">${it.buttons.map((each) => button(each))}</div>`;
    case "Field":
      return field(it);
    case "Slider":
      return slider(it);
    case "FileButton":
      return fileButton(it, context);
    case "IslandPicture":
      return island(it, context);
    case "Plot":
      return html`<${ChartBox} plot=${it} />`;
    case "Table":
      return table(it);
    case "Bars":
      return html`<div class="shares" data-read><b>${it.caption}</b>
        ${it.bars.map((bar) => html`<div class="overview"><span>${bar.words}</span><b>${bar.figure}</b>${meter(bar.share, "strained")}</div>`)}</div>`;
    case "Tiles":
      return html`<div class="tiles">${it.tiles.map((each) => tile(each, context.page))}</div>`;
    case "Cards":
      return it.cards.length > 0 && html`<div class="choices-with-pictures">${it.cards.map(card)}</div>`;
    case "Scene":
      return picture(it.picture, "scene");
    case "Crew":
      return it.sailors.length > 0 && html`<ul class="crew">${it.sailors.map(sailor)}</ul>`;
    case "Ended":
      return html`<div class="ended" data-read>${it.result.verdict && html`<p>${it.result.verdict}</p>`}
        <p class="points">${stars(it.result, context.page)}</p>${reasons(it.result)}</div>`;
    case "Progress":
      return html`<label class="progress">${it.words}<progress value=${it.share} /></label>`;
    case "Fold":
      return html`<details id=${it.id} key=${it.id}><summary>${it.title}</summary>${parts(it.parts, context)}</details>`;
  }
}

/** @param {Field} it */
function field({ id, label, text, lines, longest, onInput }) {
  const typed = (/** @type {Event & {target: HTMLInputElement}} */ event) => onInput(event.target.value);
  const enter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The button wakes only once the page has heard the last letter.
    window.requestAnimationFrame(() => document.getElementById("next")?.click());
  };
  const common = { id, dir: "auto", maxlength: longest, value: text, autocomplete: "off", onInput: typed };
  return html`<label class="writing" key=${id}><span dir="auto" data-read>${label}</span>
    ${lines > 1 ? html`<textarea rows=${lines} ...${common} />` : html`<input onKeyDown=${enter} ...${common} />`}
    <span class="printed" aria-hidden="true">${text}</span></label>`;
}

/**
 * The scale is bent, so an arrow key goes by the value's own steps and not by notches.
 * @param {Slider} it
 */
function slider({ id, label, value, notch, onNotch, less, more }) {
  /** @type {Record<string, Button>} */
  const arrows = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more };
  const step = (/** @type {KeyboardEvent} */ event) => {
    if (!arrows[event.key]) return;
    event.preventDefault();
    arrows[event.key].action();
  };
  return html`<div class="slider" key=${id}><label for=${id}>${label}</label><b>${value}</b>
    <div dir="ltr">${button(less)}<input id=${id} type="range" min="0" max="100" step="0.1" value=${notch} aria-valuetext=${value} onKeyDown=${step}
      onInput=${(/** @type {Event & {target: HTMLInputElement}} */ event) => onNotch(event.target.value)} />${button(more)}</div></div>`;
}

/**
 * @param {FileButton} it
 * @param {Context} context
 */
function fileButton({ id, words, onOpen }, { refresh }) {
  const open = async (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) onOpen(await file.slice(0, MOST_FILE_BYTES).text());
    target.value = "";
    refresh();
  };
  return html`<div class="row"><button id=${id} onClick=${() => document.getElementById(`${id}-file`)?.click()}>${words}</button>
    <input id="${id}-file" type="file" hidden onChange=${open} /></div>`;
}

/**
 * @param {IslandPicture} it
 * @param {Context} context
 */
function island({ figures, news, tools }, { page, refresh }) {
  const cells = figures.map(
    ({ id, caption, value }) => html`<span class="cell"><small>${caption}</small><b id=${id}>${value}</b></span>`,
  );
  const weather = news.weather.map((line) => html`<p>${picture(line.icon)} ${line.words}</p>`);
  const aim = (/** @type {KeyboardEvent} */ event) => tools.length > 0 && aimByKey(event, page);
  return html`<div class="island-with-figures" key="island" onKeyDown=${aim}>
    ${cells.length > 0 && html`<div class="hud">${cells}</div>`}
    <${Island} page=${page} refresh=${refresh} description=${news.description} aims=${tools.length > 0}>
      <div id="weather" class="messages">${weather}</div><//>
    ${tools.length > 0 && html`<div class="row">${tools.map((each) => button(each))}</div>`}</div>`;
}

/** @param {Table} it */
function table({ caption, headings, rows }) {
  const lines = rows.map(
    ({ cells, buttons }) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}
    <td class="row-buttons">${buttons.map((each) => button(each))}</td></tr>`,
  );
  return html`<div class="table" tabindex="0" role="group" aria-label=${caption}><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}<td /></tr></thead><tbody>${lines}</tbody></table></div>`;
}

/**
 * @param {Tile} it
 * @param {Page} page
 */
function tile(it, page) {
  const earned =
    it.stars >= 0 &&
    [0, 1, 2].map((place) =>
      place < it.stars ? picture(page.picture("star")) : picture(page.picture("noStar"), "icon unearned"),
    );
  return button(
    it.button,
    html`${picture(it.picture, "tile-picture")}<b>${it.button.words}</b><span>${it.about}${earned}</span>`,
  );
}

/** @param {Card} it */
function card(it) {
  const lines = it.lines.map(
    (line) => html`<span class="line">${picture(line.picture)}<span>${line.words}</span></span>`,
  );
  return button(it.button, html`${picture(it.picture, "card-picture")}<span><b>${it.button.words}</b>${lines}</span>`);
}

/** @param {Sailor} it */
function sailor({ face, name, health, note }) {
  return html`<li data-read><span>${picture(face)}<b>${name}</b>${health > 0 && Math.round(100 * health)}</span>
    ${meter(health, "life")}<small>${note}</small></li>`;
}
