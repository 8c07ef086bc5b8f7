"""What a GM prepares: drafts of outcomes, what people notice, and handouts."""
