"""What agents see of a dialogue: features, embeddings and a measure of progress."""
