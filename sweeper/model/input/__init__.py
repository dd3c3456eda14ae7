"""The mouse rules, and the path of the pointer."""
