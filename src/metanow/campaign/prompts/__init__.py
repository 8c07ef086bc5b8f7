"""Prompts: questions and seeds for whoever has to say something. Any game may use them."""
