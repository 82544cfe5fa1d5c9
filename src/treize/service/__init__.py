"""JSON in, JSON out: the HTTP server and the browser's workers are thin shells over this."""
