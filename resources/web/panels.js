// The views beside the island: goals, the village, a villager's card, and one's own household.
import { explained, html, marks, meter, picture } from "./html.js";

/** @import {BodyState, GoalRow, HouseholdState, Page, VillagerCard, VillagerChip} from "./core.js" */

/**
 * @param {GoalRow[]} goals
 * @param {string} lost what has cost a star
 */
export function goalPanel(goals, lost) {
  const rows = goals.map(
    ({ star, words, figure, lost }) =>
      html`<p class="goal ${marks({ lost })}">${picture(star)}<span class="words">${words}</span><b>${figure}</b></p>`,
  );
  return html`<section id="goals" class="box">${rows}${lost && html`<p class="alarm lost-star">${lost}</p>`}</section>`;
}

/**
 * @param {VillagerChip[]} village
 * @param {Page} page
 */
export function villagePanel(village, page) {
  const chips = village.map(
    ({ id, name, face, sign, state, health, spoken }) =>
      html`<button id="villager-${id}" class="plain villager ${state}" title=${spoken} aria-label=${spoken} onClick=${() => page.choose(id)}>
      ${picture(face)}<span class="sign">${picture(sign)}</span><span class="name">${name}${health && html` <b class="health-left">${health}</b>`}</span></button>`,
  );
  return html`<section id="village" class="box" aria-label=${page.text("village.title")}>${chips}</section>`;
}

/**
 * @param {BodyState} body
 * @param {Page} page
 * @param {boolean} withHealth
 * @param {string} more what stands at the end of its last line
 */
function bodyPanel({ stamina, health, fullness, fullnessHelp, badges, hunger }, page, withHealth, more) {
  const bars = fullness.map(({ share, counts }) => meter(share, marks({ fullness: true, counts })));
  /** @type {(id: string, help: string, gauge: unknown) => unknown} */
  const row = (id, help, gauge) =>
    explained(
      page,
      help,
      `gauge ${id}-gauge`,
      html`<span>${page.text(`card.${id}`)}</span><span class="bars">${gauge}</span>`,
    );
  return html`<div class="body">
    ${row("stamina", stamina.help, meter(stamina.share, "stamina", stamina.lineAt))}
    ${row("fullness", fullnessHelp, bars)}
    ${withHealth && row("health", health.help, meter(health.share, "life"))}
    <div class="states">${badges.map(({ badge, name, help }) => explained(page, help, `badge ${badge}`, name))}
      <span class="hunger">${hunger}</span>${more && html`<span id="pack">${more}</span>`}</div></div>`;
}

/**
 * @param {VillagerCard} card
 * @param {Page} page
 */
export function villagerCard(card, page) {
  const foods = card.foods.map(
    ({ food, words, help }) =>
      html`<button id="eat-${food}" title=${help} disabled=${!card.canAct} onClick=${() => page.eat(food)}>${words}</button>`,
  );
  const charms = card.charms.map(
    ({ charm, words, help, worn }) =>
      html`<button id="give-${charm}" title=${help} aria-pressed=${String(worn)} disabled=${!card.canAct}
      onClick=${() => page.give(charm)}>${words}</button>`,
  );
  const stats = card.stats.map(
    ({ words, does, lowered }) => html`<li><b class=${marks({ alarm: lowered })}>${words}</b> ${does}</li>`,
  );
  const remedy = card.remedyIsButton
    ? html`<button id="remedy" class="main" disabled=${!card.canAct} onClick=${() => page.remedy()}>${card.remedy}</button>`
    : card.remedy;
  return html`<section id="villager-card" class="box" aria-label=${card.name}>
    <div class="beside">${picture(card.face)}<p><b>${card.name}</b> <small>${card.activity}</small></p>
      <button id="close-card" aria-label=${page.text("card.close")} onClick=${() => page.choose(-1)}>×</button></div>
    <div class="concern ${marks({ urgent: card.urgent })}"><b id="concern">${card.concern}</b>${remedy}</div>
    <div class="offers"><b>${page.text("card.eat")}</b>${foods}</div>
    <div class="offers"><b>${page.text("card.give")}</b>${charms}</div>
    ${bodyPanel(card.body, page, true, "")}
    <details id="stats"><summary>${page.text("card.stats")}</summary><ul class="lines">${stats}<li>${card.xp}</li></ul></details>
    <details><summary>${page.text("card.help")}</summary>
      <ul class="lines">${card.help.map((line) => html`<li>${line}</li>`)}</ul></details></section>`;
}

/**
 * @param {HouseholdState} own
 * @param {Page} page
 */
export function householdPanel(own, page) {
  const neighbours = own.neighbours.map(
    ({ sign, name, pigs, overLimit }) =>
      html`<span class="neighbour">${picture(sign)}<bdi>${name}</bdi><b class=${marks({ alarm: overLimit })}>${pigs}</b></span>`,
  );
  return html`<section class="box household">
    <div class="own">${picture(own.sign)}<b id="own-pigs" class=${marks({ alarm: own.overLimit })}>${own.herd}</b>
      <span id="standing" class=${marks({ alarm: own.alarm })}>${own.income}</span></div>
    ${neighbours.length > 0 && html`<div id="neighbours">${neighbours}</div>`}
    ${own.body && bodyPanel(own.body, page, false, own.pack)}</section>`;
}
