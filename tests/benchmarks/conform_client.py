"""The bare client: python conform_client.py REQUESTS CMD...

It sends the file's lines one at a time and parses each reply, as any runner must.
"""

import json
import subprocess
import sys

if __name__ == "__main__":
    with (
        open(sys.argv[1], "rb") as requests,  # noqa: PTH123 (it imports no more than it must)
        subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as adapter,
    ):
        for line in requests:
            adapter.stdin.write(line)
            adapter.stdin.flush()
            json.loads(adapter.stdout.readline())
