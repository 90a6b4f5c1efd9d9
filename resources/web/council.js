// The ballot. A vote goes out when all four questions have an answer, and again whenever one is changed.
import { button, make, write } from "./dom.js";
import { picture } from "./figures.js";
import { clock, number, t } from "./texts.js";

/** @import {Council, Rules, State} from "./messages.js" */
/** @import {Screen} from "./screens.js" */

/** @type {(keyof Rules)[]} */
const QUESTIONS = ["quota", "watch", "fine", "plots"];

/** @param {number | boolean} choice */
function wordFor(choice) {
  if (typeof choice === "boolean") return t(choice ? "council.yes" : "council.no");
  return choice === 0 ? t("council.none") : number(choice);
}

/**
 * @param {Council} first
 * @param {(message: object) => void} say
 * @returns {Screen}
 */
export function councilScreen(first, say) {
  /** @type {Partial<Record<keyof Rules, number | boolean>>} */
  const answers = { ...first.vote };
  const offered = { quota: first.quotas, watch: [false, true], fine: first.fines, plots: [false, true] };
  const status = make("p", "#vote-status tip");
  /** @type {{question: keyof Rules, choice: number | boolean, element: HTMLElement}[]} */
  const buttons = [];
  let council = first;
  let secondsLeft = 0;

  const open = () => QUESTIONS.filter((question) => answers[question] === undefined).length;
  const counted = () => open() === 0 && QUESTIONS.every((question) => council.vote?.[question] === answers[question]);

  function refresh() {
    for (const { question, choice, element } of buttons) {
      element.setAttribute("aria-pressed", String(answers[question] === choice));
    }
    const progress = open() > 0 ? t("council.open", open()) : "…";
    const words = counted() ? `${t("council.counted")} ${t("council.voted", council.voted, council.voters)}` : progress;
    write(status, secondsLeft > 0 ? `${words} ${clock(secondsLeft)}` : words);
    status.classList.toggle("good", counted());
  }

  function send() {
    if (open() === 0 && !counted()) say({ type: "vote", ...answers });
    refresh();
  }

  const sections = QUESTIONS.map((question) => {
    const choices = offered[question].map((choice) => {
      const element = button(
        `#${question}-${choice} ${choice === 0 ? "word" : ""}`,
        () => {
          answers[question] = choice;
          send();
        },
        wordFor(choice),
      );
      buttons.push({ question, choice, element });
      return element;
    });
    const help = make("p", "soft", t(`council.help.${question}`));
    return make(
      "section",
      "",
      make("h2", "beside question", picture(question, "icon"), t(`council.${question}`)),
      help,
      make("div", "choices", ...choices),
    );
  });
  return {
    element: make("div", "#council card", make("h1", "", t("class.phase.council")), ...sections, status),
    /** @param {State} state */
    show(state) {
      // The teacher has called the vote again.
      if (council.vote && !state.council?.vote) {
        for (const question of QUESTIONS) delete answers[question];
      }
      council = state.council ?? council;
      secondsLeft = state.secondsLeft;
      // Also sends a vote again that was made while the line was down.
      send();
    },
  };
}
