import json
import socket
from http.client import HTTPResponse

import pytest

from treize import Pyramid
from treize.server import limits
from treize.server.application import create_app
from treize.service.request import MAX_MOVES
from treize.service.routes import ROUTES

POSITION = "/api/v1/position"
DEAL = {"game": "pyramid", "deal": 7}
DECK = Pyramid.deal(7).deck
ONE_PASS = ["draw"] * 24 + ["recycle"]


def error_of(response, status=400):
    assert response.status_code == status
    return response.json()["error"]


def send_and_wait(client, headers, body):
    """The status and error code that come while the request is still unfinished."""
    with socket.create_connection((client.base_url.host, client.base_url.port), 30) as connection:
        connection.sendall(f"POST {POSITION} HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode())
        connection.sendall(body)
        response = HTTPResponse(connection)
        response.begin()
        return response.status, json.load(response)["error"]["code"]


def test_health_is_reported(client):
    assert client.get("/healthz").json() == {"status": "ok"}


def test_position_is_that_of_the_rules(client):
    game = Pyramid.deal(7)
    game.play("draw")
    answer = client.post(POSITION, json=DEAL | {"moves": ["draw"]}).json()
    assert [step["move"] for step in answer["legal_moves"]] == game.legal_moves


def test_line_of_an_analysis_wins(client):
    deal = client.post("/api/v1/deal", json={"game": "pyramid", "start": 7}).json()["deal"]
    game = {"game": "pyramid", "deal": deal}
    line = client.post("/api/v1/analysis", json=game).json()["line"]
    assert client.post(POSITION, json=game | {"moves": line}).json()["won"]


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({"game": "snap", "deal": 1}, "unknown_game", "snap"),
        (DEAL | {"deal": 0}, "deal_out_of_range", "deal 0"),
        (DEAL | {"deal": 10**400}, "deal_out_of_range", "deal"),
        (DEAL | {"deal": "7"}, "bad_field", "deal"),
        (DEAL | {"moves": ["draw", "recycle"]}, None, "move 2, recycle"),
        (DEAL | {"move": ["draw"]}, "unknown_field", "move"),
        (DEAL | {"moves": ["draw"] * (MAX_MOVES + 1)}, "too_many_moves", str(MAX_MOVES)),
        ({"game": "pyramid", "deck": " ".join(DECK[1:])}, "wrong_cards", f"{DECK[0]} is missing"),
        ({"game": "pyramid", "deck": " ".join(DECK + DECK[:1])}, "wrong_cards", DECK[0]),
    ],
)
@pytest.mark.parametrize("route", ["position", "analysis"])
def test_bad_input_is_named(client, route, body, code, named):
    error = error_of(client.post(f"/api/v1/{route}", json=body))
    assert named in error["message"]
    assert code is None or error["code"] == code


MALFORMED = {
    "empty": (b"", "bad_json"),
    "cut short": (b'{"game": "pyr', "bad_json"),
    "trailing text": (b"{} {}", "bad_json"),
    "not UTF-8": (b'{"game": "\xff"}', "bad_json"),
    "UTF-16": ('{"game": "golf"}'.encode("utf-16"), "bad_json"),
    "NaN": (b'{"deal": NaN}', "bad_json"),
    "half a surrogate pair": (b'{"\\ud800": 1}', "bad_json"),
    "endless digits": (b'{"deal": ' + b"9" * 100_000 + b"}", "bad_json"),
    "a list": (b"[]", "bad_body"),
    "null": (b"null", "bad_body"),
    "just too deep": (b'{"rules":' + b"[" * 8 + b"]" * 8 + b"}", "body_too_deep"),
    "far too deep": (b"[" * 100_000, "body_too_deep"),
}


@pytest.mark.parametrize("fault", MALFORMED)
def test_malformed_body_is_refused_by_every_route(client, fault):
    body, code = MALFORMED[fault]
    for route in ROUTES:
        assert error_of(client.post(f"/api/v1/{route}", content=body))["code"] == code


@pytest.mark.slow
def test_any_value_in_any_field_gets_an_answer_or_a_refusal(client):
    usual = DEAL | {"start": 1, "date": "2030-01-01", "text": " ".join(DECK), "piles": {}}
    values = ["1e999", "-1", "true", '"\\u0000é"', "[[]]", "[{}]", '{"passes": []}', "9" * 4000]
    for name, route in ROUTES.items():
        for field in route.takes:
            body = {key: usual[key] for key in route.takes.keys() & usual.keys()} | {field: "VALUE"}
            for value in values:
                text = json.dumps(body).replace('"VALUE"', value)
                response = client.post(f"/api/v1/{name}", content=text)
                assert response.status_code in (200, 400), (name, field, value)


def test_brackets_in_text_are_not_nesting(client):
    answer = client.post(POSITION, json=DEAL | {"gesture": ["[" * 50]}).json()
    assert answer["refusal"]["code"] == "not_a_move"


def test_longest_game_fits_in_a_body_with_a_line_as_long(client):
    moves = ONE_PASS * (MAX_MOVES // len(ONE_PASS))
    assert client.post(POSITION, json=DEAL | {"moves": moves}).status_code == 200
    answer = client.post("/api/v1/analysis", json=DEAL | {"moves": moves, "line": moves}).json()
    assert answer["verdict"] == client.post("/api/v1/analysis", json=DEAL).json()["verdict"]


def test_chunked_body_is_read(client):
    chunks = iter([b'{"game": "pyra', b'mid", "deal": 7}'])
    assert client.post(POSITION, content=chunks).json()["deck"] == " ".join(DECK)


def test_large_body_is_refused_before_it_is_sent(client):
    declared = f"Content-Length: {limits.BODY_BYTES + 1}"
    assert send_and_wait(client, declared, b"") == (413, "body_too_large")


def test_large_chunked_body_is_refused_before_it_ends(client):
    size = limits.BODY_BYTES + 1
    chunk = b"%x\r\n%s" % (size, b" " * size)
    assert send_and_wait(client, "Transfer-Encoding: chunked", chunk) == (413, "body_too_large")


def test_body_that_stops_coming_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0)
    assert send_and_wait(client, "Content-Length: 9", b"{") == (408, "body_too_slow")


def test_unknown_route_and_wrong_method_are_refused_like_bad_input(client):
    assert error_of(client.post("/api/v1/hint", json=DEAL), 404)["code"] == "not_found"
    response = client.get(POSITION)
    assert error_of(response, 405)["code"] == "method_not_allowed"
    assert response.headers["allow"] == "POST"


def test_fault_in_the_service_gives_nothing_away(served, monkeypatch):
    monkeypatch.setattr(ROUTES["position"], "handler", lambda body, budget: {}["private detail"])
    with served(create_app()) as client:
        response = client.post(POSITION, json=DEAL)
    assert error_of(response, 500)["code"] == "internal_error"
    assert "private" not in response.text
