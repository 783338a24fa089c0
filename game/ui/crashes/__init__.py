"""What is done when the window meets a fault in the program."""
