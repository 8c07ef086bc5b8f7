"""Editions: a campaign's events, people and handouts, as the GM or as one party knows them."""
