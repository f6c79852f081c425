//! Boggle: trays, paths, dice, rounds and the solvers. No I/O and no clocks.
