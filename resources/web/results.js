// The view of a pupil's own results.
import { html, legend, marks, meter, picture, svg } from "./html.js";

/** @import {Page, ResultSheet, Summary} from "./core.js" */

/**
 * @param {Summary[]} summaries
 * @param {boolean} overview whether to set the rounds side by side first
 * @param {Page} page
 */
export function results(summaries, overview, page) {
  const rows = summaries.map(
    ({ title, points, share, fate }) =>
      html`<div class="overview"><span>${title}</span><b>${points}</b>${meter(share, fate)}</div>`,
  );
  const none = html`<div id="no-result" class="card centred">${picture(page.picture("pause"), "big")}
    <h1>${page.text("page.noResult")}</h1></div>`;
  return html`<div id="results">
    ${overview && rows.length > 1 && html`<div id="overview" class="card"><h1>${page.text("page.yourRounds")}</h1>${rows}</div>`}
    ${summaries.length > 0 ? summaries.map((summary) => card(summary, page)) : none}</div>`;
}

/**
 * @param {Summary} summary
 * @param {Page} page
 */
function card({ title, sheet, sign, points, chart, legend: samples, lines }, page) {
  return html`<div class="card summary"><small>${title}</small>
    <div class="beside">${picture(sheet.picture, "big")}<h2 class=${marks({ alarm: sheet.alarm })}>${sheet.heading}</h2></div>
    ${sheet.verdict && html`<p class="verdict">${sheet.verdict}</p>`}
    <p class="points">${picture(sign)}<b>${points}</b>
      ${stars(sheet, page)}</p>
    ${reasons(sheet)}
    <div class="plot">${legend(samples)}${svg(chart, "drawing", true)}</div>
    <ul class="lines">${lines.map((line) => html`<li>${line}</li>`)}</ul></div>`;
}

/**
 * @param {ResultSheet} sheet
 * @param {Page} page
 */
export function stars(sheet, page) {
  const all = sheet.starLines.map((_, place) => picture(page.picture(place < sheet.stars ? "star" : "noStar")));
  return all.length > 0 && html`<span class="stars" role="img" aria-label=${sheet.starsSpoken}>${all}</span>`;
}

/** @param {ResultSheet} sheet */
export function reasons({ starLines, note, advice, sum }) {
  const goals = starLines.map(
    ({ mark, words, figure, spoken }) =>
      html`<p class="goal" role="img" aria-label="${spoken} ${figure}">${picture(mark)}<span class="words">${words}</span><b>${figure}</b></p>`,
  );
  const rows = sum.map(
    ({ what, how, amount, weight }) =>
      html`<tr class=${weight}><th scope="row">${what}</th><td class="soft">${how}</td><td>${amount}</td></tr>`,
  );
  return html`${goals}${note && html`<p class="note">${note}</p>`}${advice && html`<p class="tip">${advice}</p>`}
    <table class="sum"><tbody>${rows}</tbody></table>`;
}
