"""What a task is: mazes, move rules, shortest paths, experiments and the trial."""
