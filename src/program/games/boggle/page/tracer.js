// Tells taps on the tray from drags, and follows a drag from die to die.

import { adjacent, same } from "./cells.js";
import { byId } from "./root.js";

/** @import { Cell, Die } from "./dice.js" */
/** @typedef {{ x: number, y: number }} Point in cells */
/** @typedef {{ onTap: (cell: Cell) => void, onDrag: (path: Cell[]) => void, onDrop: () => void }} Gestures */

// In cells. A drag takes a die only near its centre, so that a diagonal can slip between two.
const DRAG_REACH = 0.4;
const SAMPLE_SPACING = 0.2;

export class Tracer {
  #tray;
  #gestures;
  /**
   * Set while a pointer is down. A drag is a word of its own, whatever was tapped before it.
   * @type {{ position: Point, path: Cell[], isDrag: boolean } | undefined}
   */
  #press;

  /**
   * @param {Die[][]} tray
   * @param {Gestures} gestures
   */
  constructor(tray, gestures) {
    this.#tray = tray;
    this.#gestures = gestures;
  }

  listen() {
    const dice = byId("dice");
    dice.onpointerdown = (event) => this.#down(event);
    dice.onpointermove = (event) => this.#move(event);
    dice.onpointerup = () => this.#up();
    dice.onpointercancel = () => {
      this.#press = undefined;
    };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const position = this.#locate(event);
    const cell = this.#cellAt(position, Infinity);
    if (!cell || event.button !== 0) return;
    event.preventDefault();
    byId("dice").setPointerCapture(event.pointerId);
    this.#press = { position, path: [cell], isDrag: false };
  }

  /**
   * A quick stroke reports few positions, so the line between them is followed.
   * @param {PointerEvent} event
   */
  #move(event) {
    if (!this.#press) return;
    const [from, to] = [this.#press.position, this.#locate(event)];
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_SPACING);
    for (let sample = 1; sample <= samples; sample++) {
      const between = (/** @type {"x" | "y"} */ axis) =>
        from[axis] + ((to[axis] - from[axis]) * sample) / samples;
      const cell = this.#cellAt({ x: between("x"), y: between("y") }, DRAG_REACH);
      if (!cell || !extend(this.#press.path, cell)) continue;
      this.#press.isDrag = true;
      this.#gestures.onDrag([...this.#press.path]);
    }
    this.#press.position = to;
  }

  #up() {
    const press = this.#press;
    this.#press = undefined;
    if (press?.isDrag) this.#gestures.onDrop();
    else if (press) this.#gestures.onTap(press.path[0]);
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const box = byId("dice").getBoundingClientRect();
    const size = box.height / this.#tray.length;
    return { x: (clientX - box.left) / size, y: (clientY - box.top) / size };
  }

  /** @type {(point: Point, reach: number) => Cell | undefined} */
  #cellAt({ x, y }, reach) {
    const [row, column] = [Math.floor(y), Math.floor(x)];
    const near = Math.hypot(x - column - 0.5, y - row - 0.5) <= reach;
    return near && this.#tray[row]?.[column]?.letters ? { row, column } : undefined;
  }
}

/**
 * Takes a dragged path on to a cell, or back to it. Tells whether the path changed.
 * @type {(path: Cell[], cell: Cell) => boolean}
 */
function extend(path, cell) {
  const unvisited = !path.some((visited) => same(cell, visited));
  if (same(cell, path.at(-2))) path.pop();
  else if (unvisited && adjacent(cell, path[path.length - 1])) path.push(cell);
  else return false;
  return true;
}
