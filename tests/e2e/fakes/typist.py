"""Runs a command on a terminal, and types a key whenever it falls silent. Fails if the command does, or never ends.

usage: typist.py KEY COMMAND...
"""

import os
import pty
import select
import signal
import sys

MOST_KEYS = 60

child, terminal = pty.fork()
if not child:
    os.execvpe(sys.argv[2], sys.argv[2:], dict(os.environ, TERM="xterm", LINES="10"))
for _ in range(MOST_KEYS):
    try:
        while select.select([terminal], [], [], 0.5)[0]:
            os.read(terminal, 4096)
        os.write(terminal, sys.argv[1].encode())
    except OSError:
        sys.exit(os.waitpid(child, 0)[1] != 0)
os.killpg(child, signal.SIGKILL)
sys.exit("the command never took the key")
