"""The pages, the JSON API and the live sockets. Internal, but the routes under /api are public."""
