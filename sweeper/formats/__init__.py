"""Board codes and the file formats that other Minesweepers use."""
