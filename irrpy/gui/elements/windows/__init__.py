"""Windows, dialogs and tabs."""
