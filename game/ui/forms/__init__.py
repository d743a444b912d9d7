"""What menus and dialogs are built from, on pygame-gui."""
