"""The entry point. Isolated mode leaves the package off the path, and an old Python must fail in words."""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit("this Python is older than 3.9")
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    from bundlebox_expert.protocol import answer

    sys.stdout.write(answer(sys.stdin.buffer.read()))
