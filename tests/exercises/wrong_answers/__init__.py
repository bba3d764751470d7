"""For each lesson, WRONG maps an exercise's id to plausible wrong answers, each with words its feedback must hold."""
