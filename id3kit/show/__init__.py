"""From a tree to text, the working or a picture."""
