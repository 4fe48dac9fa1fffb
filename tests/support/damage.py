"""Read damaged files under caps on memory and time: `python damage.py FIRST_SEED SEEDS`.

Each seed damages a file of every format. The exit status is 1 if any ends in neither a result nor
a message. A crash of the process shows as one too, which is why this is a program.
"""

import bz2
import faulthandler
import gzip
import io
import lzma
import random
import resource
import signal
import sys
import traceback
import zipfile
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.content import read_content
from smolab.pipeline.data.new_rows import NewRows
from smolab.pipeline.data.spec import Files

MEMORY, CPU_SECONDS = 2 * 2**30, 10
TOKENS = [
    *(bytes([byte]) for byte in b"\0\n\r\t \"',;:#%{}?@\\-.\x1a\x81\xff"),
    *(b"1e999", b"nan", b"-inf", b"9" * 30, b"2147483648", b"\xef\xbb\xbf", b"\xff\xff\xff\x7f"),
    *(b"@data\n", b"@attribute a {}\n", b"31/02/2024", b"0000-01-01", b"\n\n", b'""', b"," * 40),
    *(text.encode() for text in "²٣İ€\u2028\x85"),
]


def saved(save, *arguments, **keys):
    buffer = io.BytesIO()
    save(buffer, *arguments, **keys)
    return buffer.getvalue()


def samples():
    """Return a sound file of each format."""
    n = np.arange(12)
    frame = pd.DataFrame(
        {
            "size": np.where(n == 3, np.nan, n * 1.25),
            "price": [f"${1000 + 37 * i:,}.50" for i in n],
            "day": [f"{10 + i}/03/2024" for i in n],
            "town": np.where(n % 3, "Zürich", "Oslo, N"),
            "label": np.where(n % 4, "no", "yes"),
        }
    )
    X, y, csv = np.c_[n, n % 3, n % 2 * 0.5], n % 2, frame.to_csv(index=False)
    typed = frame.assign(day=pd.to_datetime(frame["day"], dayfirst=True))
    arff = "@relation r\n@attribute a real\n@attribute 'b c' {x,'y z'}\n@attribute class {p,n}\n"
    rows = sparse.csr_array(X)
    parts = {"data": rows.data, "indices": rows.indices, "indptr": rows.indptr}
    return {
        "csv": csv.encode(),
        "untidy": f"Title\n\n{frame.to_csv(sep=';', decimal=',')}\nTotal;9\n".encode("cp1252"),
        "utf-16": frame.to_csv(sep="\t", index=False).encode("utf-16"),
        "spaces": saved(np.savetxt, np.c_[X, y], fmt="%g"),
        "texts": b"text,label\n" + b'"a good, long film",p\nwhat a bad film it is,n\n' * 4,
        "libsvm": b"+1 1:0.5 3:2 # a\n-1 qid:2 2:1e-3\n" * 5,
        "arff": (arff + "@data\n" + "1.5,x,p\n?,'y z',n,{2}\n{0 3,2 n} % a\n" * 4).encode(),
        "gzip": gzip.compress(csv.encode(), mtime=0),
        "bz2": bz2.compress(csv.encode()),
        "xz": lzma.compress(csv.encode()),
        "npz": saved(np.savez, X=X, y=y),
        "sparse npz": saved(np.savez_compressed, format="csr", shape=X.shape, y=y, **parts),
        "parquet": typed.to_parquet(compression=None),
        "workbook": saved(typed.to_excel, index=False),
    }


def damaged(content, choose):
    """Return the bytes with a few changes; in half of the archives, behind a right checksum."""
    if content.startswith(b"PK") and choose.random() < 0.5:
        with zipfile.ZipFile(io.BytesIO(content)) as sound:
            members = {name: sound.read(name) for name in sound.namelist()}
        name = choose.choice(list(members))
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for each, member in (members | {name: damaged(members[name], choose)}).items():
                archive.writestr(each, member)
        return buffer.getvalue()
    for _ in range(choose.choice([1, 1, 2, 5])):
        at, span = choose.randint(0, len(content)), choose.choice([1, 2, 8, 60])
        token = choose.choice(TOKENS)
        new, gone = choose.choice(
            [
                *[(choose.randbytes(1), 1), (token, len(token))] * 3,
                (token, 0),
                (b"", span),
                (content[at : at + span], 0),
                (b"", len(content)),
            ]
        )
        content = content[:at] + new + content[at + gone :]
    return content


def train(path, _):
    return read_content(Files(train=str(path)), as_text=False).schema


def predict(path, schema):
    return list(NewRows(path, schema, lambda note: None))


def main(first, count):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    faulthandler.enable()
    faulthandler.register(signal.SIGPROF, chain=True)  # The timer's signal ends the process.
    ends = Counter()
    with TemporaryDirectory() as folder:
        path = Path(folder, "file")
        for name, content in samples().items():
            path.write_bytes(content)
            schema = train(path, None)
            for seed in range(first, first + count):
                path.write_bytes(damaged(content, random.Random(f"{name} {seed}")))
                for read in train, predict:
                    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
                    try:
                        read(path, schema)
                        ends["results"] += 1
                    except UserError:
                        ends["messages"] += 1
                    except Exception:
                        ends["faults"] += 1
                        print(f"{name}, seed {seed}:", traceback.format_exc(-3), file=sys.stderr)
    print(dict(ends))
    return 1 if ends["faults"] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
