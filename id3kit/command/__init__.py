"""The options, the console and the steps of the command. id3.py puts them in order."""
