"""Runs the real command line, and answers a test's questions about the window between frames.

A question is a Python expression on a line of stdin, in which `window` and `screen` are defined.
The answer is a line of JSON on stdout.
"""

import json
import queue
import sys
import threading
import traceback

import pyglet

from notebook_runner.cli import main

questions = queue.SimpleQueue()


def listen():
    for line in sys.stdin:
        questions.put(json.loads(line))
    questions.put("window.close()")


def notice(_):
    # Answering one turn of the loop later lets input sent before the question arrive first.
    if not questions.empty():
        pyglet.clock.schedule_once(answer, 0.001, questions.get())


def answer(_, question):
    (window,) = pyglet.app.windows
    try:
        reply = {"value": eval(question, {"window": window, "screen": window.showing})}
    except Exception:
        reply = {"error": traceback.format_exc()}
    print(json.dumps(reply, default=str), flush=True)


if __name__ == "__main__":
    threading.Thread(target=listen, daemon=True).start()
    pyglet.clock.schedule_interval(notice, 0.005)
    main()
