"""Answers recorded from release 1.0.0. After CHANGELOG.md's upgrade steps, each field is kept."""

import pytest

from tests.support.released import assert_kept, recorded

FIRST_PASS = "Passes left: 3\n"
EXPLANATIONS = {
    *("no_move", "back_and_forth", "cells_full", "few_cells", "buried"),
    *("run_over", "out_of_reach", "not_both", "falls_short"),
    "drew_too_far",
}


def upgraded_request(route, body):
    if not isinstance(body, dict):
        return body
    body = {field: body[field] for field in body.keys() - {"explain", "in_progress"}}
    if body.get("rules") == "three-passes" and "Waste:" in body.get("text", ""):
        body["text"] = FIRST_PASS + body["text"]
    if "attempt" in body:
        body["moves"] = [*body.get("moves", ()), body.pop("attempt")]
    return body | {"shortest": True} if route == "solution" and "goal" not in body else body


def upgraded_reason(old, new):
    """A loss that had no reason may have one, and a circle lights fewer of its cards."""
    if old is None:
        return new if new and new["code"] in EXPLANATIONS else None
    if old["code"].endswith("circle") and {*new["cards"]} <= {*old["cards"]}:
        return old | {"cards": new["cards"]}
    return old


def upgraded_answer(route, body, answer, today):
    if "reason" in answer:
        return answer | {"reason": upgraded_reason(answer["reason"], today["reason"])}
    if route == "read" and FIRST_PASS in body.get("text", ""):
        return answer | {"layout": FIRST_PASS + answer["layout"]}
    if route != "position" or "error" in answer:
        return answer
    piles = [{field: p[field] for field in p.keys() - {"face_down"}} for p in answer["piles"]]
    return answer | {"piles": piles, "deck": answer["deck"] or None}


@pytest.mark.parametrize("asked", recorded("answers-1.0.0.jsonl"), ids=lambda asked: asked["route"])
def test_a_released_answer_stays(client, asked):
    route, body, old = asked["route"], asked["body"], asked["answer"]
    response = client.post(f"/api/v1/{route}", json=upgraded_request(route, body))
    if "attempt" in body and old.get("refusal"):
        assert_kept(old["refusal"], response.json()["error"])
    elif "attempt" in body:
        assert response.status_code == 200
    else:
        assert response.status_code == asked["status"], body
        today = response.json()
        assert_kept(upgraded_answer(route, upgraded_request(route, body), old, today), today)
