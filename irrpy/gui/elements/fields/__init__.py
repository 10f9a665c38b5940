"""What takes text, numbers and colours."""
