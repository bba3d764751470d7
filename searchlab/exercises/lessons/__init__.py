"""The exercises. The module l07_breadth_first belongs to the notebook 07_breadth_first, and so on."""
