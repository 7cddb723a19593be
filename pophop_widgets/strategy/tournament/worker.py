"""The program in a child process."""

import faulthandler
import json
import os
import sys
from contextlib import suppress
from typing import NoReturn

from ...support.progress import finish
from .jobs import MODULE, Console, Jobs

GRACE_SECONDS = 2


class Worker:
    def __init__(self, megabytes: int) -> None:
        self.jobs = Jobs(megabytes, self.give_up)
        sys.modules[MODULE] = self.jobs.module
        # Talk on copies of the pipes, so that a bot's print and input cannot reach them.
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        sys.stdin = sys.stdout = sys.stderr = self.console = Console(self.give_up)
        if sys.platform == "linux":
            import resource

            # The referee checks memory five times a second. This stops one huge request too.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (2 * megabytes * 2**20,) * 2)

    def serve(self) -> NoReturn:
        self.reply(answer="ready")
        for line in self.requests:
            job, seconds, arguments = json.loads(line)
            self.console.printed = 0
            # Should the referee itself be killed, this ends even a loop that is inside C code.
            faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=2)
            try:
                answer = getattr(self.jobs, job)(**arguments)
                answer = finish(answer) if job == "batch" else answer
            except BaseException as error:
                self.give_up(self.jobs.explain(error))
            faulthandler.cancel_dump_traceback_later()
            self.reply(answer=answer)
        os._exit(0)  # without waiting for any threads of the bot's

    def reply(self, **message: object) -> None:
        try:
            self.replies.write(json.dumps(message).encode() + b"\n")
            self.replies.flush()
        except OSError:
            os._exit(1)

    def give_up(self, problem: str) -> NoReturn:
        self.reply(problem=problem)
        os._exit(1)  # no `except` of the bot's can catch this


if __name__ == "__main__":
    Worker(int(sys.argv[1])).serve()
