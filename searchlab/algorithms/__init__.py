"""The textbook loops. The numbers in their comments are the steps that the player shows.

Each file has a loop, and under it the public functions that run it. The tree and OPEN do the recording.
"""
