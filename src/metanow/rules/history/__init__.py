"""History: events, their versions, a book for each wave, questions, deeds and journals."""
