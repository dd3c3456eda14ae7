"""One module or folder for each feature, with a `setup` function. They never import each other."""
