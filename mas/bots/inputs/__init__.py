"""What the networks are told about a position. A change here needs `mas train` to be run again."""
