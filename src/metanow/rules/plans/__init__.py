"""Plans: what travellers will do in the coming days, and looking ahead along them."""
