"""The pages around the levels: title, contents, help and settings."""
