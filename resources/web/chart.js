// A chart, drawn at the size that it has on the screen.
import { html, legend, svg } from "./html.js";
import { Component } from "./preact.js";

/** @import {Plot} from "./core.js" */
/** @typedef {{move: (y: number, height: number, textSize: number) => void, drop: () => void}} Dragging */
/** @typedef {{plot: Plot, id?: string, dragging?: Dragging}} Props */

/** @extends {Component<Props>} */
export class ChartBox extends Component {
  /** @param {Props} props */
  constructor(props) {
    super(props);
    /** @type {[number, number, number]} */
    this.size = [0, 0, 0];
    /** @type {Plot["chart"] | undefined} */
    this.drawn = undefined;
    this.markup = "";
    this.sizes = new ResizeObserver(([{ target }]) => {
      this.size = [target.clientWidth, target.clientHeight, Number.parseFloat(getComputedStyle(target).fontSize)];
      this.drawn = undefined;
      this.forceUpdate();
    });
  }

  componentDidMount() {
    this.sizes.observe(/** @type {Element} */ (this.base.querySelector(".chart-area")));
  }

  componentWillUnmount() {
    this.sizes.disconnect();
  }

  /** A line on the chart follows the pointer from when it lands until it lifts. */
  pointing() {
    const { dragging } = this.props;
    /** @param {PointerEvent & {currentTarget: Element}} event */
    const follow = (event) => {
      const area = event.currentTarget;
      if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
      if (area.hasPointerCapture(event.pointerId)) {
        dragging?.move(event.clientY - area.getBoundingClientRect().top, this.size[1], this.size[2]);
      }
    };
    return dragging && { onPointerDown: follow, onPointerMove: follow, onLostPointerCapture: dragging.drop };
  }

  render() {
    const { title, sentence, chart, source } = this.props.plot;
    if (chart !== this.drawn && this.size[0] > 0) this.markup = chart.draw(...this.size);
    this.drawn = chart;
    return html`<div class="box plot">${title && html`<b class="plot-title">${title}</b>`}
      ${chart.legend.length > 0 && legend(chart.legend)}
      <div id=${this.props.id} class="chart-area" role="img" aria-label=${sentence} ...${this.pointing()}>${svg(this.markup, "drawing")}</div>
      ${source && html`<small class="plot-source" dir="auto">${source}</small>`}</div>`;
  }
}
