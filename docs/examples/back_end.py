"""A JSON back end that keeps games in SQLite and sends only views. Give it a port to serve on."""

import json
import secrets
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any
from wsgiref.simple_server import make_server

from patience_rules import Game, PatienceError, games


def answer(db: sqlite3.Connection, path: str, body: dict[str, Any]) -> dict[str, Any]:
    """POST /new {"game": ...}, /play {"id": ..., "move": ...} or /undo {"id": ...}."""
    if path == "/new":
        key, game = secrets.token_urlsafe(), Game(games.get(body.get("game", "")))
    else:
        key = str(body.get("id"))
        row = db.execute("SELECT save FROM games WHERE id = ?", [key]).fetchone()
        if row is None or path not in ("/play", "/undo"):
            raise LookupError("there is no such game or path")
        game = Game.from_json(row[0])
        if path == "/play":
            game.play(body.get("move", ""))
        else:
            game.undo()
    db.execute("REPLACE INTO games VALUES (?, ?)", [key, game.to_json()])
    # The save and the deal number reveal every card, so they stay here.
    return {"id": key, "view": game.view().to_dict(), "score": game.score()}


def make_app(database: str) -> Callable[..., list[bytes]]:
    def app(request: dict[str, Any], respond: Callable[..., object]) -> list[bytes]:
        try:
            size = int(request.get("CONTENT_LENGTH") or 0)
            body = json.loads(request["wsgi.input"].read(max(0, min(size, 500))))
            if not isinstance(body, dict):
                raise ValueError("send a JSON object")
            with closing(sqlite3.connect(database)) as db, db:
                db.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, save TEXT)")
                status, reply = "200 OK", answer(db, request["PATH_INFO"], body)
        except (PatienceError, ValueError) as error:
            status, reply = "400 Bad Request", {"error": str(error)}
        except LookupError as error:
            status, reply = "404 Not Found", {"error": str(error)}
        respond(status, [("Content-Type", "application/json")])
        return [json.dumps(reply).encode()]

    return app


if __name__ == "__main__":
    make_server("127.0.0.1", int(sys.argv[1]), make_app("games.db")).serve_forever()
