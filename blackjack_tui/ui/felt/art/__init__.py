"""Pictures painted on a canvas."""
