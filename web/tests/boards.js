// Plays the board games by touch, against the computer.

import { until } from "./phone.js";

/** @typedef {import("./phone.js").Tab} Tab */
/** @typedef {import("./phone.js").Point} Point */

const CELLS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"];
/** The middle of each row of the Reversi board, from the top of the screen. */
const REVERSI_ROWS = [152, 175, 202, 228, 257, 289, 323, 358];

/**
 * @param {string} cell
 * @param {number} spacing
 * @returns {Point} How far a cell of three by three is from the middle one.
 */
function offsetOf(cell, spacing) {
    const index = CELLS.indexOf(cell);
    return [((index % 3) - 1) * spacing, (Math.floor(index / 3) - 1) * spacing];
}

/**
 * @param {string} cell
 * @returns {Point}
 */
function cellAt(cell) {
    const [x, y] = offsetOf(cell, 113);
    return [195 + x, 261 + y];
}

/**
 * @param {string} square Such as `f5`. The nearer rows are wider.
 * @returns {Point}
 */
export function reversiSquareAt(square) {
    const y = REVERSI_ROWS[Number(square[1]) - 1];
    const width = 32.3 + (y - REVERSI_ROWS[0]) * 0.035;
    return [195 + ("abcdefgh".indexOf(square[0]) - 3.5) * width, y];
}

/**
 * @param {string} square A square of Ultimate, from a1 to i9.
 * @returns {string} Its small board, and then its cell.
 */
function boardAndCell(square) {
    const [column, row] = ["abcdefghi".indexOf(square[0]), Number(square[1]) - 1];
    return CELLS[Math.floor(row / 3) * 3 + Math.floor(column / 3)] + CELLS[(row % 3) * 3 + (column % 3)];
}

/**
 * @param {string[]} squares The moves so far.
 * @returns {Point | undefined} A legal move of Ultimate, if it is X's turn.
 */
export function ultimateMove(squares) {
    const moves = squares.map(boardAndCell);
    /** @param {string} board */
    function freeCells(board) {
        const sideAt = (/** @type {string} */ cell) => moves.indexOf(board + cell) % 2;
        const isWon = LINES.some(([a, b, c]) => sideAt(a) >= 0 && sideAt(a) === sideAt(b) && sideAt(a) === sideAt(c));
        return isWon ? [] : CELLS.filter((cell) => sideAt(cell) < 0).map((cell) => board + cell);
    }

    const sentTo = moves.at(-1)?.[1] ?? "5";
    const [move] = [sentTo, ...CELLS].flatMap(freeCells);
    if (!move || moves.length % 2 === 1) {
        return undefined;
    }

    const [[boardX, boardY], [cellX, cellY]] = [cellAt(move[0]), offsetOf(move[1], 34)];
    return [boardX + cellX, boardY + cellY];
}

/**
 * Plays until the game has ended, or has so many moves.
 * @param {Tab} tab
 * @param {string} game
 * @param {(moves: string[]) => Point | undefined} choose Where to tap, if it is the player's turn.
 * @param {number} [length]
 * @returns {Promise<any>} The result that was stored, if the game has ended.
 */
export async function play(tab, game, choose, length = Infinity) {
    const earlier = (await tab.records("result")).map((result) => result.id);
    const findResult = async () => (await tab.records("result")).find((result) => !earlier.includes(result.id));

    for (;;) {
        const moves = await tab.savedMoves(game);
        const result = await findResult();
        if (result || moves.length >= length) {
            return result;
        }

        const point = choose(moves);
        if (point) {
            await tab.tap(point);
        }
        await until("a move", async () => (await tab.savedMoves(game)).length > moves.length || findResult());
    }
}

/**
 * @param {Tab} tab
 * @param {number} [length]
 * @returns {Promise<any>}
 */
export function playTicTacToe(tab, length) {
    /** @param {string[]} moves */
    function choose(moves) {
        const cell = CELLS.find((cell) => !moves.includes(cell));
        return cell && moves.length % 2 === 0 ? cellAt(cell) : undefined;
    }
    return play(tab, "tictactoe", choose, length);
}
