import multiprocessing
import time

import psutil

from game.match.launch import prepare
from game.match.match import Match
from game.match.question import question_for
from game.match.seats import MatchPlan, default_seat
from game.match.worker import Worker


def test_no_question_is_sent_to_a_worker_that_is_still_starting():
    """A pipe holds 8 KB on some systems, so sending more would stop the window until then."""
    seats = tuple(default_seat("roses", seat, "veteran") for seat in (0, 1))
    match, worker = Match(MatchPlan("roses", prepare("roses", 2, {}), seats, 1)), Worker()
    question = question_for(match, match.to_act)
    worker.start()
    try:
        (process,) = (psutil.Process(child.pid) for child in multiprocessing.active_children())
        process.suspend()
        assert (worker.answer(question), worker.busy) == (None, False)
        process.resume()
        for _ in range(6000):
            if answer := worker.answer(question):
                break
            time.sleep(0.01)
        assert answer == question.bot.choose(question.view)
    finally:
        worker.close()
