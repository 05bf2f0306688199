"""Hands against up cards."""
