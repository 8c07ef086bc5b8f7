"""“Previously…”: an evening in a few lines, for the GM or for one party."""
