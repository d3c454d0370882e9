"""What the features share to show results: statistics, plots, pages, the terminal and wandb."""
