"""Work for both Pythons, which must agree on it. A test adds this file to what the page's worker can reply with."""

import json

from searchlab.bench.kinds import example
from searchlab.bench.screen import Screen
from searchlab.bench.session import Session
from searchlab.tutor.drills import drill
from searchlab.tutor.sitting import Sitting


def sit(name, seed, level):
    question = drill(name, seed, level=level)
    sitting = Sitting(question)
    backwards = " ".join(reversed(question.answer.split()))
    messages = [{"do": "check", "text": text} for text in (question.answer, backwards)]
    messages += [{"do": "hint"}, {"do": "solution"}]
    return [sitting.data(), *map(sitting.reply, messages)]


def bench(kind, *messages):
    screen = Screen(Session(example(kind)))
    return [screen.reply(message) for message in [{"do": "wake"}, *messages]]


def run(code):
    names = {}
    exec(code, names)
    return names.get("result")


def reply(message):
    return json.loads(json.dumps(globals()[message["call"]](*message["with"])))
