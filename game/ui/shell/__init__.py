"""The main loop, the window, the stack of scenes and the sound."""
