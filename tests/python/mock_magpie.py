"""Stands in for MAGPIE: it gives fixed answers, and writes what it is sent to $MOCK_LOG."""

import os
import sys
from pathlib import Path

ANSWERS = {
    "generate": "1:  8G (C)AtS  EI 12 14.50 \n",
    "simulate": "1: (exch UV?)  AE 0 - 61.25 0.72 -7.50  1.86 0.00  349 30.70\n\n"
    "Iters:     924  \nTime:      0.21 seconds \n",
    "endgame": "Endgame (depth: 4, time: 0.050s, status: finished)\nPlay  V S \n"
    "J10 S(E)T 28 (AT +4)  32 -3 \n",
    "peg": "PEG (last completed stage 1): 32 candidates, 0.90s\nstage  fidelity\n"
    "0      greedy    9/9  75.0  0.4s\n\nrank  move  wins  ties  loss  win%  spread\n"
    "   1  E1 aR(I)L  6  0  2  75.0  +4.5\n",
}


def main():
    with Path(os.environ["MOCK_LOG"]).open("a", buffering=1) as log:
        print("finished setoptions", flush=True)
        is_async, was_async = False, False
        for line in sys.stdin:
            log.write(line)
            command = line.split()[0]
            if command == "stop":
                print("(error 9) no currently running command to stop", flush=True)
            elif was_async:
                was_async = False
                print(f"(error 1) unrecognized async command '{command}'", flush=True)
            elif "-bogus" in line:
                print("(error 1) unrecognized command or argument 'bogus'", flush=True)
            else:
                if is_async:
                    log.write(sys.stdin.readline())
                is_async, was_async = "-mode async" in line, is_async
                answer = ANSWERS.get(command, "")
                if row := os.environ.get("MOCK_ENDGAME_ROW"):
                    answer = answer.replace("J10 S(E)T 28 (AT +4)  32 -3", row)
                if "-pegtlim 0.001" in line:
                    answer = answer.replace("75.0", "-100.0")
                print(f"{answer}finished {command}", flush=True)


if __name__ == "__main__":
    main()
