// An island's sea and soil. The host paints it whole at a few stages of damage, and this blends them tile by tile.
import { blank, fetchJson, patiently, penOf } from "./dom.js";

/** @import {Places} from "./messages.js" */
/** @import {Brush} from "./figures.js" */

const PRISTINE = "(".charCodeAt(0);
const LEVELS = 50;
const WAVE_SECONDS = 4.5;

/** @type {{name: string, loading: Promise<Ground>} | undefined} */
let latest;

/**
 * Call it early: the island of the next round is then there when that starts.
 * @param {string} name
 */
export function groundOf(name) {
  if (latest?.name !== name) {
    const loading = patiently(
      () => load(name),
      () => latest?.name === name,
    );
    loading.catch(() => {});
    latest = { name, loading };
  }
  return latest.loading;
}

/** @param {string} name */
async function load(name) {
  const places = /** @type {Places} */ (await fetchJson(`/islands/${name}/places.json`));
  const files = ["land.png", ...places.damage.map((_, stage) => `${stage}.jpg`)];
  const [mask, ...stages] = await Promise.all(files.map((file) => image(`/islands/${name}/${file}`)));
  return new Ground(places, mask, stages);
}

/**
 * @param {string} path
 * @returns {Promise<HTMLImageElement>}
 */
function image(path) {
  return new Promise((resolve, reject) => {
    const loaded = new Image();
    loaded.onload = () => resolve(loaded);
    loaded.onerror = reject;
    loaded.src = path;
  });
}

export class Ground {
  /**
   * @param {Places} places
   * @param {HTMLImageElement} mask
   * @param {HTMLImageElement[]} stages
   */
  constructor(places, mask, stages) {
    this.places = places;
    this.mask = mask;
    this.stages = stages;
    this.across = places.rows[0].length;
    this.down = places.rows.length;
    /** Land tiles are numbered row by row. */
    this.tiles = places.rows.flatMap((row, y) => Array.from(row).flatMap((cell, x) => (cell === "#" ? [[x, y]] : [])));
    this.nearest = this.nearestTiles();
    this.damage = new Float32Array(this.tiles.length);
    this.soil = blank(this.across * places.tile, this.down * places.tile);
    this.layer = blank(this.soil.width, this.soil.height);
    this.shares = blank(this.across, this.down);
    this.stale = true;
  }

  /** The coast is drawn a little off the tiles, so each cell of sea takes the damage of the land beside it. */
  nearestTiles() {
    const nearest = new Int32Array(this.across * this.down).fill(-1);
    for (const reach of [0, 1, 2]) {
      this.tiles.forEach(([x, y], tile) => {
        for (let row = Math.max(0, y - reach); row <= Math.min(this.down - 1, y + reach); row++) {
          for (let column = Math.max(0, x - reach); column <= Math.min(this.across - 1, x + reach); column++) {
            if (nearest[row * this.across + column] < 0) nearest[row * this.across + column] = tile;
          }
        }
      });
    }
    return nearest;
  }

  /** @param {string} land a character for each tile */
  follow(land) {
    for (let tile = 0; tile < this.damage.length; tile++) {
      this.damage[tile] = (land.charCodeAt(tile) - PRISTINE) / LEVELS;
    }
    this.stale = true;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  isLand(x, y) {
    return this.places.rows[Math.floor(y)]?.[Math.floor(x)] === "#";
  }

  blend() {
    const soil = penOf(this.soil);
    const layer = penOf(this.layer);
    const corner = -this.places.margin;
    soil.globalCompositeOperation = "source-over";
    soil.drawImage(this.stages[0], corner, corner);
    for (let stage = 1; stage < this.stages.length && this.showsThrough(stage); stage++) {
      layer.globalCompositeOperation = "copy";
      layer.drawImage(this.shares, 0, 0, this.layer.width, this.layer.height);
      layer.globalCompositeOperation = "source-in";
      layer.drawImage(this.stages[stage], corner, corner);
      soil.drawImage(this.layer, 0, 0);
    }
    soil.globalCompositeOperation = "destination-in";
    soil.drawImage(this.mask, corner, corner);
    this.stale = false;
  }

  /**
   * Puts a stage's share of each tile into a picture of one pixel a tile, and says whether it has any.
   * @param {number} stage
   */
  showsThrough(stage) {
    const [from, to] = this.places.damage.slice(stage - 1);
    const pixels = penOf(this.shares).createImageData(this.across, this.down);
    let any = false;
    this.nearest.forEach((tile, cell) => {
      const share = tile < 0 ? 0 : (this.damage[tile] - from) / (to - from);
      pixels.data[4 * cell + 3] = 255 * share;
      any = any || share > 0;
    });
    penOf(this.shares).putImageData(pixels, 0, 0);
    return any;
  }

  /**
   * The waves stand differently in each stage, so fading from one to the next rolls them in.
   * @param {CanvasRenderingContext2D} pen
   * @param {Brush} view
   * @param {number} seconds
   */
  paint(pen, view, seconds) {
    if (this.stale) this.blend();
    const scale = view.tile / this.places.tile;
    const wave = ((seconds / WAVE_SECONDS) % 1) * this.stages.length;
    pen.fillStyle = this.places.deepSea;
    pen.fillRect(0, 0, view.width, view.height);
    pen.setTransform(scale, 0, 0, scale, view.left, view.top);
    for (const later of [0, 1]) {
      pen.globalAlpha = later ? wave % 1 : 1;
      pen.drawImage(
        this.stages[(Math.floor(wave) + later) % this.stages.length],
        -this.places.margin,
        -this.places.margin,
      );
    }
    pen.globalAlpha = 1;
    pen.drawImage(this.soil, 0, 0);
    pen.setTransform(1, 0, 0, 1, 0, 0);
  }
}
