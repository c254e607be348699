"""Write the next revision from how the models differ from the last. Run by `make migration`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from flask import Flask

from scorekeeper.config import Settings
from scorekeeper.store.db import connect, db
from scorekeeper.store.migrate import alembic_config, migrate, revisions


def draft(message: str) -> None:
    app = Flask(__name__)
    with TemporaryDirectory() as folder:
        connect(app, Settings(Path(folder), "sqlite:///draft.db"))
        with app.app_context():
            migrate()
            with db.engine.connect() as connection:
                number = f"{int(revisions()[-1]) + 1:04}"
                config = alembic_config(connection)
                command.revision(config, message, autogenerate=True, rev_id=number)
            db.engine.dispose()


if __name__ == "__main__":
    draft(sys.argv[1])
