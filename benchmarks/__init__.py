"""Treize beside its peers: `python -m benchmarks [NAME ...]`. harness.py says how to add rows."""
