// Games, stored as they are played. Each has a key of its own, so tabs cannot undo each other's writes.

import { lasting } from "./values.js";

/** How many of the latest are kept, for each game. A `new` one has no move yet. */
const MOST_KEPT = { new: 10, unfinished: 100, finished: 20 };

/**
 * @typedef {{ progress: keyof typeof MOST_KEPT, title: string, result: string }} Summary
 * @typedef {Summary & { key: string, time: number, saved: unknown }} Entry
 */

/**
 * @param {string} game its name
 * @returns {Entry[]} the latest first
 */
export function storedGames(game) {
  const entries = lasting.keys(`game.${game}.`).flatMap((key) => lasting.get(key) ?? []);
  return entries.sort((a, b) => b.time - a.time);
}

/** @param {Entry} entry */
export function forgetGame({ key }) {
  lasting.remove(key);
}

/** One table's place in storage. */
export class Slot {
  #game;
  #entry;

  /**
   * @param {string} game
   * @param {Entry} [entry] what the table was opened from
   */
  constructor(game, entry) {
    this.#game = game;
    this.#entry = entry;
  }

  get entry() {
    return this.#entry;
  }

  /**
   * If another tab has played on in the same game, this one's becomes a second entry.
   * @param {unknown} saved
   * @param {Summary} summary
   * @returns {boolean} whether the game is now stored
   */
  write(saved, summary) {
    const last = this.#entry;
    if (last && same(last.saved, saved)) return true;
    const isOurs = last && same(lasting.get(last.key), last);
    const key = isOurs ? last.key : `game.${this.#game}.${Date.now()}${Math.random()}`;
    const entry = { ...summary, key, time: Date.now(), saved: structuredClone(saved) };
    if (!lasting.set(key, entry)) return false;
    this.#entry = entry;
    if (!isOurs || last.progress !== entry.progress) this.#prune(entry.progress);
    return true;
  }

  /** @param {Summary["progress"]} progress */
  #prune(progress) {
    const alike = storedGames(this.#game).filter((entry) => entry.progress === progress);
    alike.slice(MOST_KEPT[progress]).forEach(forgetGame);
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
