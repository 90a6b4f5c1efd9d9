// The round's buttons. A thumb acts as it lands, and a held Send keeps sending; the keys are those of the window.
import { make, write } from "./dom.js";
import { picture } from "./figures.js";
import { t } from "./texts.js";

/** @import {Own, State, Tap} from "./messages.js" */

const SENT_POINTS = 50;
const FEASTED_POINTS = 25;
const MEAL_DUE_AT = 50;

/** @type {Record<Tap, [letter: string, picture: string]>} */
const LOOKS = { eat: ["A", "meal"], send: ["S", "PIG"], feast: ["D", "FEAST"] };

/** @param {KeyboardEvent} event */
function tapOf(event) {
  // By the letter where the keyboard has Latin ones, and otherwise by the place of the key.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  return /** @type {Tap[]} */ (Object.keys(LOOKS)).find((tap) => LOOKS[tap][0] === letter);
}

export class Controls {
  /**
   * @param {State} state
   * @param {(tap: Tap) => void} onTap
   */
  constructor(state, onTap) {
    this.onTap = onTap;
    this.heldMs = state.activity === "commons" ? 500 : 333;
    this.timer = 0;
    this.waiting = 0;
    this.live = false;
    this.feastWords = make("span", "");
    this.queue = make("b", "queue");
    this.buttons = {
      eat: this.button("eat", make("span", "", t("card.eat"))),
      send: this.button("send", make("span", "", t("play.send", SENT_POINTS))),
      feast: this.button("feast", this.feastWords),
    };
    this.buttons.eat.hidden = state.activity === "race" || !state.hunger;
    this.buttons.send.append(this.queue);
    this.element = make("div", "controls", ...Object.values(this.buttons));
    // Older iPads zoom on a double tap whatever the stylesheet says.
    this.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    /** @param {Event} event */
    this.onKey = (event) => {
      if (!(event instanceof KeyboardEvent)) return this.release();
      const tap = tapOf(event);
      if (event.type === "keyup" && tap === "send") this.release();
      if (event.type === "keydown" && tap && !event.repeat && !event.ctrlKey && !event.metaKey) this.press(tap);
    };
    for (const kind of ["keydown", "keyup", "blur"]) window.addEventListener(kind, this.onKey);
  }

  /**
   * @param {Tap} tap
   * @param {HTMLElement} words
   */
  button(tap, words) {
    const [letter, figure] = LOOKS[tap];
    const element = make("button", `#${tap} ${tap}`, picture(figure, "icon"), words, make("kbd", "", letter));
    element.addEventListener("pointerdown", (event) => event.button === 0 && this.press(tap));
    if (tap === "send") {
      for (const kind of ["pointerup", "pointercancel", "pointerleave"])
        element.addEventListener(kind, () => this.release());
    }
    // Enter, Space and screen readers click with no pointer.
    element.addEventListener("click", (event) => event.detail === 0 && this.act(tap));
    return element;
  }

  /** @param {Tap} tap */
  press(tap) {
    this.act(tap);
    if (tap === "send") {
      this.release();
      this.timer = window.setInterval(() => this.waiting === 0 && this.act(tap), this.heldMs);
    }
  }

  /** @param {Tap} tap */
  act(tap) {
    if (!this.live || this.buttons[tap].hidden) return;
    this.buttons[tap].animate?.({ transform: ["translateY(3px) scale(0.97)", "none"] }, 140);
    this.onTap(tap);
  }

  release() {
    window.clearInterval(this.timer);
  }

  /** @param {boolean} live whether the round is running */
  setLive(live) {
    this.live = live;
    this.element.classList.toggle("resting", !live);
  }

  /** @param {Own} own */
  show(own) {
    const feasted = Math.floor(own.pigs / 2);
    this.waiting = own.waiting;
    write(this.queue, own.waiting > 0 ? `+${own.waiting}` : "");
    write(
      this.feastWords,
      own.feastIn > 0 ? t("play.feastIn", Math.ceil(own.feastIn)) : t("play.feast", feasted * FEASTED_POINTS),
    );
    this.buttons.send.classList.toggle("waiting", own.pigs === 0);
    this.buttons.feast.classList.toggle("waiting", own.feastIn > 0 || feasted === 0);
    const herder = own.herder;
    if (herder) {
      const able = herder.pork + herder.berries > 0 && !herder.badges.includes("full");
      this.buttons.eat.classList.toggle("waiting", !able);
      this.buttons.eat.classList.toggle("due", able && herder.stamina <= MEAL_DUE_AT);
    }
  }

  close() {
    this.release();
    for (const kind of ["keydown", "keyup", "blur"]) window.removeEventListener(kind, this.onKey);
  }
}
