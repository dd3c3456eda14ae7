"""Benchmarks: `python -m tests.bench`. Each row is measured beside its baseline."""
