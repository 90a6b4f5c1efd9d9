// The views of all screens but the round's.
import { choiceButton, html, marks, picture } from "./html.js";
import { results } from "./results.js";

/** @import {Council, Lobby, Notice, Page, Play, Poll, Poster, Results, Screen, Step} from "./core.js" */

/**
 * @param {Exclude<Screen, Play>} screen
 * @param {Results | null} kept
 * @param {Page} page
 * @param {unknown} settings those of the device
 */
export function screenOf(screen, kept, page, settings) {
  switch (screen.type) {
    case "Code": {
      const code = field("code", page.text("page.code"), page.text("button.next"), (typed) => page.enter(typed));
      return welcome(page, html`<p class="alarm" role="status">${screen.trouble}</p>${code}${settings}`);
    }
    case "Door":
      return welcome(
        page,
        html`
        ${screen.waiting ? html`<p id="waiting" class="tip">${screen.waiting}</p>` : html`<p>${page.text("app.tagline")}</p>`}
        <button id="join" class="main wide" onClick=${() => page.join()}>${page.text("page.join")}</button>
        ${settings}`,
      );
    case "Notice":
      // Results that stay on show push the notice out of view, so its heading stands above them too.
      return html`<div class="cards">${kept && html`<p class="tip">${screen.heading}</p>${results(kept.summaries, kept.overview, page)}`}${notice(screen, page)}</div>`;
    case "Lobby":
      return lobby(screen, page, settings);
    case "Read":
      return html`<div class="cards">${poster(screen.id, screen.poster, screen.clock)}
        ${screen.results.length > 0 && results(screen.results, false, page)}</div>`;
    case "Council":
      return council(screen, page);
    case "Poll":
      return poll(screen, page);
    case "Results":
      return results(screen.summaries, screen.overview, page);
  }
}

/**
 * @param {Page} page
 * @param {unknown} content
 */
function welcome(page, content) {
  return html`<div class="card centred">${picture(page.picture("logo"), "big")}
    <h1 class="logo">${page.text("app.title")}</h1>${content}</div>`;
}

/**
 * @param {"code" | "typed-name"} id
 * @param {string} label
 * @param {string} action the button's words
 * @param {(typed: string) => void} onEntered
 */
function field(id, label, action, onEntered) {
  const input = () => /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    input().blur();
    onEntered(input().value);
  };
  // A name that is typed and never confirmed would otherwise be lost.
  const leave = () => id === "typed-name" && input().value && onEntered(input().value);
  return html`<form class="field" onSubmit=${submit}>
    <label>${label}<input id=${id} autocomplete="off" maxlength="96" dir="auto"
      inputmode=${id === "code" ? "numeric" : "text"} onChange=${leave} /></label>
    <button class="main">${action}</button></form>`;
}

/** @param {Page} page */
function nameField(page) {
  return field("typed-name", page.text("page.ownName"), page.text("page.saveName"), (name) => page.chooseName(name));
}

/**
 * @param {Step[]} steps
 * @param {string} kind
 */
function stepList(steps, kind) {
  return (
    steps.length > 0 &&
    html`<ul class=${kind}>${steps.map((step) => html`<li>${picture(step.picture, "")}${step.words}</li>`)}</ul>`
  );
}

/**
 * @param {Notice} screen
 * @param {Page} page
 */
function notice(screen, page) {
  return html`<div id=${screen.id} class="card centred">${picture(screen.picture, "big")}<h1>${screen.heading}</h1>
    ${stepList(screen.steps, "rules")}
    ${screen.tip && html`<p class="tip">${screen.tip}</p>`}
    ${screen.retry && html`<button id="retry" class="main wide" onClick=${() => page.retry()}>${screen.retry}</button>`}</div>`;
}

/**
 * @param {string} id
 * @param {Poster} content
 * @param {unknown} corner what stands beside the heading
 */
export function poster(id, { heading, steps, last, note }, corner = "") {
  return html`<div id=${id} class="card"><div class="beside"><h1>${heading}</h1><b class="time">${corner}</b></div>
    ${stepList(steps, "steps")}<p><b>${last}</b></p>${note && html`<p class="tip">${note}</p>`}</div>`;
}

/**
 * @param {Lobby} screen
 * @param {Page} page
 * @param {unknown} settings
 */
function lobby(screen, page, settings) {
  const mates = screen.mates.map((mate, place) => html`${place > 0 && ", "}<bdi>${mate}</bdi>`);
  const seating = html`<section><h2>${page.text("page.whichTable")}</h2>
    <div id="tables" class="choices">${screen.tables.map((table) => choiceButton(table))}</div>
    <p id="mates" class="soft" hidden=${mates.length === 0}>${screen.table}${mates}</p></section>`;
  return html`<div class="cards">
    <div id="lobby" class="card">
      <div class="beside">${picture(page.picture("pig"))}
        <div><small>${page.text("page.youAre")}</small><h1 id="name" dir="auto">${screen.name}</h1>
          <small id="on-the-board">${screen.onTheBoard}</small></div></div>
      ${screen.typesName && nameField(page)}${screen.tables.length > 0 && seating}
      <p class="tip">${screen.tip}</p>${settings}
    </div>
    ${poster("how-to", screen.rules)}</div>`;
}

/**
 * @param {Council} screen
 * @param {Page} page
 */
function council({ questions, status, counted }, page) {
  const sections = questions.map(
    ({ icon, question, help, choices }) => html`<section>
    <h2 class="beside question">${picture(icon)}${question}</h2><p class="soft">${help}</p>
    <div class="choices">${choices.map((each) => choiceButton(each, marks({ word: each.words.length > 3 && choices.length > 2 })))}</div>
  </section>`,
  );
  return html`<div id="council" class="card"><h1>${page.text("class.phase.council")}</h1>${sections}
    <p id="vote-status" role="status" class="tip ${marks({ good: counted })}">${status}</p></div>`;
}

/**
 * @param {Poll} screen
 * @param {Page} page
 */
function poll(screen, page) {
  const send = () => page.answer(/** @type {HTMLTextAreaElement} */ (document.getElementById("own-words")).value);
  const writing = html`<textarea id="own-words" rows="3" dir="auto" maxlength=${screen.longest} aria-label=${screen.question}
      disabled=${!screen.open} defaultValue=${screen.ownWords} />
    <button id="send-words" class="main wide" hidden=${!screen.open} onClick=${send}>${page.text("page.poll.send")}</button>`;
  return html`<div id="poll" class="card"><small><bdi>${screen.title}</bdi></small>
    <h1 id="question" dir="auto">${screen.question}</h1><p>${screen.background}</p>
    <div id="answers">${screen.form === "open" ? writing : screen.choices.map((each) => choiceButton(each, "wide"))}</div>
    <p id="poll-status" class="tip" role="status">${screen.status}</p>${screen.typesName && nameField(page)}</div>`;
}
