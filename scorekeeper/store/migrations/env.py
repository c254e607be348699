"""Run Alembic on the connection that `migrate` has locked."""

from alembic import context

from scorekeeper.store import models  # noqa: F401 (importing them fills the metadata)
from scorekeeper.store.db import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
)
context.run_migrations()
