from sqlalchemy import Boolean, Column, Float, Integer, LargeBinary, MetaData, Table, Text, UniqueConstraint

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("heading", Text, nullable=False),
    Column("created", Float, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    Column("sequel", Text),
    Column("recipe", Text, nullable=False),
    Column("place", Text, nullable=False, server_default=""),
    Column("played", Float, nullable=False, server_default="0"),
)

turns = Table(
    "turns",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move_id", Text),
    Column("body", Text, nullable=False),
)

sitters = Table(
    "sitters",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("was", Text),
    Column("from_bot", Boolean, nullable=False, server_default="0"),
    Column("invited", Boolean, nullable=False, server_default="0"),
)

keys = Table(
    "keys",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Text, nullable=False),
    Column("digest", Text, nullable=False, index=True),
    Column("stand_in", Boolean, nullable=False),
    Column("heard", Integer, nullable=False, server_default="0"),
)

finds = Table(
    "finds",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("story", Text, primary_key=True),
    Column("ending", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
)

images = Table(
    "images",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
    UniqueConstraint("table_id", "id"),
)

owners = Table("owners", metadata, Column("digest", Text, primary_key=True))
