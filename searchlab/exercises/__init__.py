"""Checked exercises: what they are, how answers are read and judged, and one module for each lesson."""
