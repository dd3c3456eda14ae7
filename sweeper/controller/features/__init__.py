"""One folder for each feature. They build on the core, and never import each other."""
