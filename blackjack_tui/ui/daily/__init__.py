"""The daily shoe and its calendar."""
