"""Tables, their turns, who sits where, and the digests of their keys."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("game", Text, nullable=False),
        Column("heading", Text, nullable=False),
        Column("created", Float, nullable=False),
        Column("over", Boolean, nullable=False),
        Column("deleted", Boolean, nullable=False),
        Column("sequel", Text),
        Column("recipe", Text, nullable=False),
    )
    op.create_table(
        "turns",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("move_id", Text),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "sitters",
        Column("table_id", Text, primary_key=True),
        Column("seat", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("bot", Boolean, nullable=False),
    )
    op.create_table(
        "keys",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Text, nullable=False),
        Column("digest", Text, nullable=False, index=True),
        Column("stand_in", Boolean, nullable=False),
    )
    op.create_table("owners", Column("digest", Text, primary_key=True))
