"""Seats, keys, the open campaigns and their feeds. It knows no HTTP and starts no thread."""
