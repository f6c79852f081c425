"""Matches and proofs on Dask. Only the command line is promised, and no name in this package."""
