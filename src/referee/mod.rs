//! Matches between engines, their statistics, and the compliance check.
