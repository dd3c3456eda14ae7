"""The pictures of the tiles and their marks, from colours and stencils."""
