"""The written language: ranges, formulas, steps, types and printed card notation."""
