"""From a file to rows and labels, or to a saved tree."""
