// A user's TypeScript, which must compile against the packed types.

import { CommandError, createSession, type Engine, type Info, type Move, startEngine } from "tilewright";

const engine: Engine = await startEngine();
const seed: bigint = (await engine.newScramble({ start: "A1", seed: "random", wrap: true })).seed;
const move: Move = await engine.go({ movetime: 100 }, (info: Info) => info.win.toFixed(2));
await engine.play(move).catch((error) => error instanceof CommandError && error.code.length);
const state = await engine.state();
const score: number = state.game === "boggle" ? state.scores[0].score : state.scores[0];
const lines: string[] = (await createSession()).send(`newgame seed ${seed} ${score}`);

await engine.newCrossword({ challenge: "5pt", players: 3 });
const warnings: string[] = state.game === "crossword" ? await engine.positionCgp(state.cgp) : [];
const isPhony: boolean = await engine.challenge();

// @ts-expect-error: there is no such rule
await engine.newCrossword({ challenge: "triple", openracks: isPhony, bag: warnings[0] });
// @ts-expect-error: there is no such level
await engine.genmove({ level: "grandmaster" });
// @ts-expect-error: genmove cannot be infinite
await engine.genmove({ infinite: true });
// @ts-expect-error: a Boggle round has no board
await engine.play(state.board[lines.length]);
