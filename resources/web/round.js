// The view of a round: figures, island, chart, panel and buttons.
import { ChartBox } from "./chart.js";
import { explained, html, marks, meter, picture } from "./html.js";
import { Island, prevent } from "./island.js";
import { Keys } from "./keys.js";
import { goalPanel, householdPanel, villagePanel, villagerCard } from "./panels.js";
import { button } from "./parts.js";
import { Component } from "./preact.js";
import { poster } from "./screens.js";

/** @import {ActionButton,  Page, PageState, Play, RoundState, TimeStrip, ToolButton} from "./core.js" */
/** @import {Dragging} from "./chart.js" */
/** @typedef {{page: Page, state: PageState, play: Play, refresh: () => void}} Props */

const KEY_EVENTS = ["keydown", "keyup", "blur"];

/** @param {TimeStrip} strip */
function timeStrip({ now, weather, spoken }) {
  const spells = weather.map(
    ({ kind, icon, from, until, words, past }) =>
      html`<span class="spell ${kind} ${marks({ past })}" title=${words} style=${{ left: `${100 * from}%`, width: `${100 * (until - from)}%` }}>${picture(icon)}</span>`,
  );
  return html`<div id="strip" role="img" aria-label=${spoken}><div>${spells}</div>${meter(now, "passed")}</div>`;
}

/** @extends {Component<Props>} */
export class Round extends Component {
  /** @param {Props} props */
  constructor(props) {
    super(props);
    this.keys = new Keys(props.page, () => this.props.state.round);
    this.reading = props.play.late;
  }

  componentDidMount() {
    for (const kind of KEY_EVENTS) window.addEventListener(kind, this.keys);
  }

  componentWillUnmount() {
    for (const kind of KEY_EVENTS) window.removeEventListener(kind, this.keys);
    this.keys.release();
  }

  render() {
    const { page, state, play } = this.props;
    const { round } = state;
    if (!round) return html`<main><p class="card">${page.text("page.connecting")}</p></main>`;
    const figures = round.figures.map(({ id, caption, value, alarm, help }) =>
      explained(page, help, "cell", html`<small>${caption}</small><b id=${id} class=${marks({ alarm })}>${value}</b>`),
    );
    const toggleRules = () => {
      this.reading = !this.reading;
    };
    const rules = html`<button id="show-rules" onMouseDown=${prevent} onClick=${toggleRules}>${page.text("page.rules")}</button>`;
    const close = html`<button id="close-rules" class="main" onClick=${toggleRules}>${page.text("page.saveName")}</button>`;
    const { fast, planning } = round;
    const forward =
      fast &&
      !planning &&
      html`<button id="fast" aria-label=${fast.words} title=${fast.words} aria-pressed=${String(fast.due)} onMouseDown=${prevent} onClick=${() => page.tap(fast.tap)}><i /><i /><kbd>${fast.letter}</kbd></button>`;
    const kinds = {
      commons: round.village.length === 0,
      voyage: round.order !== null,
      "with-card": round.card !== null,
      planning,
    };
    return html`<main id="play" class=${marks(kinds)}>
      <div class="seat-bar" onMouseDown=${prevent}><bdi id="seat-name">${state.seat}</bdi>
        ${!planning && html`<button id="sound" aria-pressed=${String(page.soundOn())} onClick=${() => page.toggleSound()}>${page.text("option.sound")}</button>`}
        ${forward}${(planning || state.pause.length === 0) && rules}${state.pause.map((each) => button(each))}</div>
      <header class="hud">${figures}</header>
      ${round.order && timeStrip(round.strip)}
      ${this.island(round)}
      ${round.goals.length > 0 && goalPanel(round.goals, round.lost)}
      ${this.charts(round)}
      ${round.household && householdPanel(round.household, page)}
      ${round.village.length > 0 && villagePanel(round.village, page)}
      ${round.tools.buttons.length > 0 && html`<p id="aim-keys">${page.text("page.aimKeys")}</p>`}
      ${round.card && villagerCard(round.card, page)}
      ${round.actions.length > 0 ? this.controls(round) : html`<p id="late" class="box household">${page.text("page.late")}</p>`}
      ${this.reading && html`<div class="cover">${poster("round-rules", play.rules, close)}</div>`}</main>`;
  }

  /** @param {RoundState} round */
  charts({ order }) {
    const { page, refresh } = this.props;
    const { plots, dragged } = page.roundPlots();
    /** @type {Dragging} */
    const dragging = {
      move: (...place) => {
        page.dragOrder(...place);
        refresh();
      },
      drop: () => page.dropOrder(),
    };
    return html`<div class="plots ${marks({ taught: Boolean(order?.taught) })}">${plots.map((plot, place) =>
      place === dragged
        ? html`<${ChartBox} id="herd-chart" plot=${plot} dragging=${dragging} />`
        : html`<${ChartBox} id="chart" plot=${plot} />`,
    )}</div>`;
  }

  /** @param {RoundState} round */
  island({ island, banner, message, finish, waiting, tools }) {
    const { page, refresh } = this.props;
    const { tag } = tools;
    const words =
      message.words &&
      html`<p id="message" class=${message.kind}>${picture(message.icon)} ${message.words} ${message.key && html`<kbd>${message.key}</kbd>`}</p>`;
    const cost = tag && html`<p id="cost" class=${marks({ alarm: tag.hurts })}>${tag.words}</p>`;
    const orders = waiting.map(
      ({ icon, face, words }, place) =>
        html`<button id="waiting-${place}" aria-label=${words} title=${words} onClick=${() => page.takeBack(place)}>${picture(icon)}${picture(face)}×</button>`,
    );
    const buttons = html`<div class="waiting-orders" onMouseDown=${prevent}>${orders}</div>
      ${finish && html`<button id="finish" class="main" onClick=${() => page.tap(finish.tap)}>${finish.words} <kbd>${finish.letter}</kbd></button>`}`;
    return html`<${Island} page=${page} refresh=${refresh} description=${island.description} aims>
      <div class="messages" role="status">${words}${!tools.aimsHigh && cost}</div>
      <div class="messages low" role="status">${tools.aimsHigh && cost}</div>
      <p id="banner" class=${banner.kind}>${banner.words}</p><//>${buttons}`;
  }

  /** @param {RoundState} round */
  controls({ actions, tools, household, order: own, banner }) {
    const [fewer, more] = ["fewer", "more"].map((tap) => actions.find((action) => action.tap === tap));
    const states = marks({
      alarm: Boolean(household?.overLimit),
      outrun: Boolean(own?.surplus),
      taught: Boolean(own?.taught),
    });
    const order =
      fewer &&
      more &&
      html`<div class="order">${this.action(fewer)}
      <b id="order" role="status" class=${states}>${household?.order ?? own?.words}${own?.surplus && html`<small aria-hidden="true">${own.surplus}</small>`}</b>${this.action(more)}</div>`;
    const toolBar = html`<div class="tools">${tools.buttons.map((tool) => this.tool(tool))}</div>`;
    // Older iPads zoom on a double tap whatever the stylesheet says.
    return html`<div class="controls ${marks({ resting: banner.kind !== "none" })}" onTouchEnd=${prevent} onMouseDown=${prevent} onContextMenu=${prevent}>
      ${tools.buttons.length > 0 && toolBar}${order}
      ${actions.filter((action) => action.icon).map((action) => this.action(action))}</div>`;
  }

  /**
   * A thumb acts as it lands. Enter, Space and screen readers click with no pointer.
   * @param {ActionButton} action
   */
  action(action) {
    const { tap, words, icon, letter, waiting, due, queued } = action;
    const release = () => this.keys.release(tap);
    const face = html`${picture(icon)}<span>${words}</span><kbd>${letter}</kbd><b class="queue">${queued}</b>`;
    return html`<button id=${tap} key=${tap} class="${tap} ${marks({ waiting, due })}" aria-label=${icon ? undefined : words}
      onPointerDown=${(/** @type {PointerEvent} */ event) => event.button === 0 && this.keys.hold(action)}
      onPointerUp=${release} onPointerCancel=${release} onPointerLeave=${release}
      onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && this.props.page.tap(tap)}>${icon ? face : letter}</button>`;
  }

  /** @param {ToolButton} tool */
  tool({ tool, name, help, icon, digit, inHand, seconds }) {
    const take = () => this.props.page.take(tool);
    return html`<button id=${tool} key=${tool} class="tool" title=${help} aria-pressed=${String(inHand)} onPointerDown=${take} onClick=${take}>
      ${picture(icon)}${name}<kbd>${digit}</kbd><b class="queue">${seconds}</b></button>`;
  }
}
