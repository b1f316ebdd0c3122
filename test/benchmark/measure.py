"""Runs a command, and writes its wall seconds, CPU seconds and peak bytes to descriptor 3."""
import json
import os
import resource
import subprocess
import sys
import time

started = time.perf_counter()
status = subprocess.call(sys.argv[1:])
wall = time.perf_counter() - started
used = resource.getrusage(resource.RUSAGE_CHILDREN)
memory = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
os.write(3, json.dumps({"wall": wall, "cpu": used.ru_utime + used.ru_stime, "memory": memory}).encode())
sys.exit(status)
