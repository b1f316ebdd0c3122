"""Exact top-10 search by Faiss over raw float32 files. Prints its times and the rows found."""
import json
import sys
import time

import faiss
import numpy as np

queries, keys = (np.fromfile(path, np.float32).reshape(-1, int(sys.argv[3])) for path in sys.argv[1:3])
wall, cpu = time.perf_counter(), time.process_time()
rows = faiss.knn(queries, keys, 10, faiss.METRIC_INNER_PRODUCT)[1]
print(json.dumps({"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu, "rows": rows.tolist()}))
