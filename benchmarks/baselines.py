"""Bare Flask routes to measure against, with the app's database and server settings."""

import socket

import waitress.server
from flask import Flask
from sqlalchemy import select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from scorekeeper.cli.serve import CONNECTION_LIMIT, THREADS
from scorekeeper.config import Settings
from scorekeeper.store.db import connect, db

app = Flask(__name__)


class Base(DeclarativeBase):
    pass


class Note(Base):
    __tablename__ = "note"
    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


@app.post("/notes")
def commit_one_row() -> dict[str, int]:
    note = Note(text="K 7 A")
    db.session.add(note)
    db.session.commit()
    return {"id": note.id}


@app.get("/notes/<int:note_id>")
def run_one_query(note_id: int) -> tuple[str, int]:
    db.session.execute(select(Note.text).where(Note.id == note_id)).one()
    return "", 304


if __name__ == "__main__":
    connect(app, Settings.from_environment())
    with app.app_context():
        Base.metadata.create_all(db.engine)
    listener = socket.create_server(("127.0.0.1", 0))
    server = waitress.server.create_server(
        app, sockets=[listener], threads=THREADS, connection_limit=CONNECTION_LIMIT
    )
    print(f"Running at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    server.run()
