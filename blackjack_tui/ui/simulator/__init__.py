"""Setting a simulation up, and watching it run."""
