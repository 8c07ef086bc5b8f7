"""Routes, access, sockets, threads and listening."""
