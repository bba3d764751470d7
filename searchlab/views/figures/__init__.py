"""Still pictures, painted with networkx and matplotlib."""
