"""What is posted to a campaign's Discord channel, and the record of it. The server sends it."""
