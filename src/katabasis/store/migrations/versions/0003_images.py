"""The images that a table's events name."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, Text, UniqueConstraint

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "images",
        Column("number", Integer, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("media_type", Text, nullable=False),
        Column("width", Integer, nullable=False),
        Column("height", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
        UniqueConstraint("table_id", "id"),
    )
