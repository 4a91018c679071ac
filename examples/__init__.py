"""The textbooks' tables, and a whole hand-in: python -m examples.handin."""
