"""Luck against skill, in one game and in all."""
