"""The back end that draws nothing."""
