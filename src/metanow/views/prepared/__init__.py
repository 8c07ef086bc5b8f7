"""What a GM has prepared, and where something is wanted of them."""
