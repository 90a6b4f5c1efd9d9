// A round's keys, which are those of the window, and buttons that repeat while they are held.

/** @import {ActionButton, Page, RoundState} from "./core.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const SIGNS = { "-": "−", ArrowDown: "−", "+": "+", "=": "+", ArrowUp: "+" };

export class Keys {
  /**
   * @param {Page} page
   * @param {() => RoundState | null} round
   */
  constructor(page, round) {
    this.page = page;
    this.round = round;
    this.timer = 0;
    this.held = "";
  }

  /**
   * The page repeats a held button, and not the host, so that a lost connection lets go of it.
   * @param {ActionButton} action
   */
  hold({ tap, repeatSeconds }) {
    this.page.tap(tap);
    document.getElementById(tap)?.animate?.({ transform: ["translateY(3px) scale(0.97)", "none"] }, 140);
    if (repeatSeconds === 0) return;
    this.release();
    this.held = tap;
    const queued = () => this.round()?.actions.some((action) => action.tap === tap && action.queued);
    this.timer = window.setInterval(() => queued() || this.page.tap(tap), 1000 * repeatSeconds);
  }

  /** @param {string} tap */
  release(tap = this.held) {
    if (tap === this.held) window.clearInterval(this.timer);
  }

  /** @param {Event} event a key that goes down or up, or the window's loss of the focus */
  handleEvent(event) {
    const round = this.round();
    if (!(event instanceof KeyboardEvent) || !round) return this.release();
    // By the letter where the keyboard has Latin ones, and otherwise by the place of the key.
    const letter =
      SIGNS[event.key] ?? (/^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", ""));
    // With tools, the arrows aim.
    const aims = round.tools.buttons.length > 0 && event.key in ARROWS;
    const action = aims
      ? undefined
      : [...round.actions, round.fast, round.finish].find((each) => each?.letter === letter);
    if (event.type === "keyup") return action && this.release(action.tap);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (action && !event.repeat) this.hold(action);
    if (event.key === "Escape" && round.card) this.page.choose(-1);
    else if (event.key === "Escape" || letter === "E")
      document.getElementById(round.planning ? "resume" : "pause")?.click();
    else if (event.key === "Backspace") this.page.takeBack(round.waiting.length - 1);
    if (round.tools.buttons.length > 0) this.aim(event, round);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {RoundState} round
   */
  aim(event, round) {
    const tool = round.tools.buttons.find(({ digit }) => [`Digit${digit}`, `Numpad${digit}`].includes(event.code));
    if (!tool) return aimByKey(event, this.page);
    event.preventDefault();
    document.getElementById("island")?.focus();
    this.page.take(tool.tool);
  }
}

/**
 * The arrow keys aim the tool in hand, and Space uses it.
 * @param {KeyboardEvent} event
 * @param {Page} page
 */
export function aimByKey(event, page) {
  const arrow = ARROWS[event.key];
  // Space on a button that has the focus presses that button.
  const space = event.key === " " && !(event.target instanceof Element && event.target.closest("button, summary"));
  if (!arrow && !space) return;
  event.preventDefault();
  document.getElementById("island")?.focus();
  if (arrow) page.stepAim(...arrow);
  else if (!event.repeat) page.useTool();
}
