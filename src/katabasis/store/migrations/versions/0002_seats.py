"""Who held a seat before, what each key's holder has been told, and where a table has got to."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("place", Text, nullable=False, server_default=""))
    op.add_column("sitters", Column("was", Text))
    op.add_column("sitters", Column("from_bot", Boolean, nullable=False, server_default="0"))
    op.add_column("sitters", Column("invited", Boolean, nullable=False, server_default="0"))
    op.add_column("keys", Column("heard", Integer, nullable=False, server_default="0"))
