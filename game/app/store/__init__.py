"""What is remembered between visits. The format is described in docs/storage.md."""
