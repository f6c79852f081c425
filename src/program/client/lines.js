// What the framing needs to know of a line.

/**
 * The line less any `@NAME` or `@NAME/SEAT`.
 * @param {string} line
 */
export const unaddressed = (line) => line.replace(/^\uFEFF?[ \t]*@[^ \t]*[ \t]?/, "");

/**
 * `@NAME`, or nothing for a line of the process itself.
 * @param {string} line
 */
export const tableOf = (line) => /^\uFEFF?[ \t]*(@[^ \t/]*)/.exec(line)?.[1] ?? "";

/** @param {string} line */
export const isFinal = (line) => /^(@[^ ]* )?(ok|error|wgiok|readyok|bestmove)( |$)/.test(line);

/**
 * A blank line or a comment gets no reply.
 * @param {string} line
 */
export const isAnswered = (line) => !/^\uFEFF?[ \t\f\r]*(#|$)/.test(line);

/**
 * @param {string} line
 * @param {"stop" | "isready" | "quit"} verb
 */
export const isJust = (line, verb) =>
  line.length <= 65536 && /^\uFEFF?[ \t\f\r]*(\w+)[ \t\f\r]*$/.exec(line)?.[1].toLowerCase() === verb;
