import subprocess
import sys

import jsonschema_rs
import pytest

from tests.support.samples import VARIED_GAMES
from tests.support.views import as_entered
from tools import page_types
from treize.core.registry import GAMES
from treize.server.application import create_app
from treize.server.limits import SearchLimits
from treize.server.openapi import document
from treize.service.routes import ROUTES

DOCUMENT = document()


@pytest.fixture(scope="module")
def impatient(served):
    with served(create_app(SearchLimits(seconds=0.05))) as client:
        yield client


def closed(schema):
    """The schema, refusing any field that it does not describe."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | {"additionalProperties": False} if "properties" in schema else inner


def schema_of(part):
    return part["content"]["application/json"]["schema"] | {"components": DOCUMENT["components"]}


def operation(route):
    return DOCUMENT["paths"][f"/api/v1/{route}"]["post"]


def test_the_pages_types_are_current():
    written = page_types.FILE.read_text(encoding="utf-8")
    assert written == page_types.source(), "run python -m tools.page_types"


@pytest.mark.slow
@pytest.mark.parametrize("game", VARIED_GAMES)
def test_real_answers_match_the_document_exactly(impatient, game):
    for deal in range(1, 4):
        played = GAMES[game].deal(deal)
        while played.legal_moves and len(played.moves) < 15 * (deal - 1):
            played.play(played.legal_moves[0])
        usual = {"game": game, "deal": deal, "moves": played.moves, "gesture": ["nonsense"]}
        usual |= {
            "start": deal,
            "number": deal,
            "fair": deal == 2,
            "code": impatient.post("/api/v1/link", json={"game": game, "deal": deal}).json()[
                "code"
            ],
            "date": "2030-01-01",
            "text": " ".join(played.deck),
        }
        usual["piles"], usual["facts"] = as_entered(GAMES[game].deal(deal)), {"dealt": deal % 2}
        for name, route in ROUTES.items():
            body = {field: usual[field] for field in route.takes.keys() & usual.keys()}
            body |= {"moves": []} if "piles" in body else {}
            jsonschema_rs.validate(schema_of(operation(name)["requestBody"]), body)
            response = impatient.post(f"/api/v1/{name}", json=body)
            if response.status_code != 200:
                assert response.json()["error"]["code"] in (
                    "no_deal_found",
                    "no_daily_deal",
                    "no_challenge",
                    "no_puzzles",
                )
            answer = operation(name)["responses"][str(response.status_code)]
            jsonschema_rs.validate(closed(schema_of(answer)), response.json())


@pytest.mark.slow
def test_schemathesis_finds_no_fault(impatient, tmp_path):
    # Left out: positive_data_acceptance, as no schema can say which moves are legal.
    checks = (
        "not_a_server_error,status_code_conformance,content_type_conformance,"
        "response_headers_conformance,response_schema_conformance,negative_data_rejection"
    )
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{impatient.base_url}/openapi.json",
    ]
    command += ["--checks", checks, "--phases", "fuzzing", "--seed", "13", "--max-examples", "15"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"Tested: {len(DOCUMENT['paths'])}" in run.stdout
