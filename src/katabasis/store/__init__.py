"""Tables on disk: SQLite through SQLAlchemy Core, Alembic migrations, and exported saves. Internal."""
