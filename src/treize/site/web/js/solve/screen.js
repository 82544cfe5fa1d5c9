/** What the flow shows at one moment. */

/** @import { Position, Understanding } from "../service/answers.js" */

/** @typedef {{label: string, choose: () => unknown, isNumber?: boolean, isMain?: boolean}} Choice */
/**
 * @typedef {object} Screen
 * @property {string} [verdict]
 * @property {string} [title]
 * @property {string} [large] the move, in a few signs
 * @property {string} [words]
 * @property {string} [question]
 * @property {string} [note]
 * @property {Choice[]} choices
 * @property {(card: string) => unknown} [takeCard]
 * @property {(number: number) => unknown} [takeNumber]
 * @property {Position} [position] without one, the cards as they were entered are shown
 * @property {import("../coach/diagram.js").Marks} [marks]
 * @property {string | null} [pile] the one that the question is about
 * @property {string[]} [stops] of the line that is being followed
 * @property {{understood: Understanding, moves: string[]}} [ending] for links, once there is a verdict
 */

export {};
