"""Who held a seat before, what each key has been told, where a table has got to, and endings found."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("place", Text, nullable=False, server_default=""))
    op.add_column("tables", Column("played", Float, nullable=False, server_default="0"))
    op.create_table(
        "finds",
        *(Column(name, Text, primary_key=True) for name in ("digest", "game", "story", "ending")),
        Column("table_id", Text, nullable=False),
    )
    op.add_column("sitters", Column("was", Text))
    op.add_column("sitters", Column("from_bot", Boolean, nullable=False, server_default="0"))
    op.add_column("sitters", Column("invited", Boolean, nullable=False, server_default="0"))
    op.add_column("keys", Column("heard", Integer, nullable=False, server_default="0"))
