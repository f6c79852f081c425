"""The server behind gui.py. It serves `page/`, and joins each WebSocket to an engine of its own."""
