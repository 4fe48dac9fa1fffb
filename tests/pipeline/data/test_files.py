"""Training files, and what each must be read as: its description, values and notes, or an error."""

import bz2
import gzip
import lzma
import re
from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from scipy import sparse

from smolab.pipeline.study.plan import encoded_as, results_version
from support.damage import saved
from support.datasets import dense, labels_of, own, refusal, write
from support.files import beside, days, npz, ods, table, xlsx, zipped

pytestmark = pytest.mark.usefixtures("no_cache")

NAN = np.nan
FILES = {}
OBSERVED = {
    "X": lambda data: dense(data.train.X).tolist(),
    "a": lambda data: data.train.X[:, 0].tolist(),
    "rows": lambda data: len(data.train.y),
    "labels": labels_of,
    "positive": lambda data: data.params.get("dataset.positive"),
    "weights": lambda data: data.train.weights.tolist(),
    "times": lambda data: data.train.times.tolist(),
    "groups": lambda data: pd.factorize(np.r_[data.train.groups, data.test.groups])[0].tolist(),
    "test_X": lambda data: dense(data.test.X).tolist(),
    "test_y": lambda data: data.test.y.tolist(),
    "type": lambda data: next(iter(data.schema.types.values())),
    "version": lambda data: results_version(encoded_as(3, data)),  # in smolab 0.2
}


def reads(name, content, keys=(), **expected):
    """Add a row. Besides those of `OBSERVED` and the schema's fields, one may expect:

    `like`: a plain file with the same values; `format`: fields of the first column's format;
    `notes`: parts of the notes; `error`: part of the refusal. `also` holds other files, by name.
    """
    assert name not in FILES
    FILES[name] = content, dict(keys), expected


def refused(name, content, error, **keys):
    reads(name, content, keys, error=error)


def all_like(group, plain, forms):
    for name, content in forms.items():
        reads(f"{group}: {name}", content, like=plain)


# Delimited text

CLEAN = """size,weight,town,label
1.5,1200.25,Zürich,yes
2.25,-3,Oslo,no
0.5,17.5,Zürich,no
4,1.125,Oslo,yes
7.75,9,Oslo,no
"""
BODY = CLEAN.partition("\n")[2]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
reads(
    "csv",
    CLEAN,
    X=[[1.5, 1200.25, 1], [2.25, -3, 0], [0.5, 17.5, 1], [4, 1.125, 0], [7.75, 9, 0]],
    labels=["yes", "no", "no", "yes", "no"],
    types={"size": "number", "weight": "number", "town": "category", "label": "label"},
    format={"decimal": ".", "thousands": None, "unit": None, "typical": 2},
)
all_like(
    "csv",
    CLEAN,
    {
        "byte-order mark": CLEAN.encode("utf-8-sig"),
        "CRLF": CLEAN.replace("\n", "\r\n"),
        "CR": CLEAN.replace("\n", "\r"),
        "UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "Windows-1252": CLEAN.encode("cp1252"),
        "blank lines": "\n" + CLEAN.replace("\n", "\n \n") + ",,,\n",
        "spaces": CLEAN.replace("\n", "  \n").replace(",", " , "),
        "no final newline": CLEAN.rstrip(),
        "decimal commas": EUROPEAN,
        "decimal commas, no header": EUROPEAN.partition("\n")[2],
        "decimal commas and spaces": EUROPEAN.replace(";", " "),
        "decimal commas in quotes": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
        "thousands": CLEAN.replace("1200.25", '"1,200.25"'),
        "European thousands": EUROPEAN.replace("1200", "1.200"),
        "minus sign": CLEAN.replace("-", "\N{MINUS SIGN}"),
        "tabs": CLEAN.replace(",", "\t"),
        "bars": CLEAN.replace(",", "|"),
        "aligned": CLEAN.replace(",", "    "),
        "title": "Survey of 2024\n\n" + CLEAN,
        "title with commas": "Survey, second wave\nBy us; for you\n" + CLEAN,
        "padded title": "Survey,,,\nExported,2024-01-05,,\n,,,\n" + CLEAN,
        "title, no header": "Survey\n" + BODY,
        "no header": BODY,
        "quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN).replace("\n", " \n"),
        "single quotes": re.sub(r"[^\W\d]+", r"'\g<0>'", CLEAN),
        "Excel's hint": "sep=;\n" + EUROPEAN,
        "Excel's hint of a colon": "sep=:\n" + CLEAN.replace(",", ":"),
        "remarks": "# made, by, us\n" + CLEAN + "# end\n",
        "NumPy's header": "# " + CLEAN,
        "pandas' header": "0,1,2,3\n" + BODY,
        "trailing commas": CLEAN.replace("\n", ",\n"),
        "trailing commas below the header": CLEAN.replace(BODY, BODY.replace("\n", ",\n")),
        "an empty first column": re.sub(r"(?m)^(?=.)", ",", CLEAN),
        "header repeated": CLEAN.replace("0.5,", "size,weight,town,label\n0.5,"),
        "other names": CLEAN.replace("label", "outcome"),
        "years as names": CLEAN.replace("size,weight", "2019,2020").replace("label", "outcome"),
        "spellings": CLEAN.replace("Oslo", "OSLO ", 1).replace("ü", "u\u0308", 1),
        "total": CLEAN + "Total,16,,\n",
        "gzip": gzip.compress(CLEAN.encode(), mtime=0),
        "bzip2": bz2.compress(CLEAN.encode("utf-16")),
        "xz": lzma.compress(CLEAN.encode()),
    },
)
reads("separator key", CLEAN.replace(",", "^"), {"separator": "^"}, like=CLEAN)
reads("separator by name", "1,a;b,0\n2,c;d,1\n", {"separator": "comma"}, classes=("0", "1"))
for name, (content, error) in {
    "short row": (CLEAN.replace("17.5,", ""), "line 4: expected 4 cells, found 3"),
    "long row": (CLEAN.replace("17.5", "17,5"), "line 4: expected 4 cells, found 5"),
    "short first row": (BODY.replace("1.5,", ""), "line 1: expected 4 cells, found 3"),
    "short header": (CLEAN.replace("size,", ""), "line 1: expected 4 cells, found 3"),
    "cut off": (CLEAN[:-8], "line 6: expected 4 cells"),
    "open quote": (CLEAN.replace("Oslo", '"Oslo', 1), "line 3: a quoted cell"),
    "stray word": (CLEAN.replace("17.5", "heavy"), "line 4, column 'weight': 'heavy'"),
    "stray word first": (BODY.replace("1.5", "big"), "line 1, column '1': 'big'"),
    "infinity": (CLEAN.replace("17.5", "inf"), "line 4, column 'weight': 'inf' is not a finite"),
    "a line break": (CLEAN.replace("Oslo", '"O\no"', 1).replace("17.5", "x"), "line 5, column"),
    "subtotal": (CLEAN + "Total,16,,\n" + BODY, "line 7, column"),
    "missing label": (CLEAN.replace("-3,Oslo,no", "-3,Oslo,?"), "line 3, column 'label'"),
    "same name twice": (CLEAN.replace("size", "label"), "line 1: 2 columns are called 'label'"),
    "header only": ("a,b,label\n", "line 1: there are no rows"),
    "empty": ("", "line 1: the file is empty"),
    "blank": (b"\xef\xbb\xbf\n \n", "line 1: the file is empty"),
    "cut-off gzip": (gzip.compress(CLEAN.encode())[:-12], "cut off"),
    "binary": (b"\xd0\xcf\x11\xe0\0\0", "is not text"),
    "web page": ("<!DOCTYPE html>\n<p>a,b</p>", "web page"),
    "JSON": ('[{"a": 1, "label": 0}]', "JSON"),
    "two files in a zip": (zipped(a="x,y\n", b="x,y\n"), "2 files"),
}.items():
    refused(f"csv: {name}", content, error)
for text, rows in {
    "y,n,dem\nn,n,rep\ny,y,dem\nn,y,rep\n": 4,
    "0,1,2\n1,1,2\n0,0,1\n": 3,
    "0,1,yes\n1,0,no\n0,1,yes\n1,1,no\n": 4,
    "red,a,yes\nred,a,yes\nblue,b,no\nblue,b,no\n": 4,
    "Ann,1,2\nBob,5,1\nCy,3,2\nDi,3,1\n": 4,
    "P1,2021-01-05,red,a\nP2,2021-02-05,blue,b\nP3,2021-02-07,red,a\n": 3,
    "1,P0,,red,a\n0,P1,x,blue,b\n1,P2,,red,a\n0,P3,x,red,b\n": 4,
    "good,1,a,\n# 1 fan,2,b,\nbad,3,b,\n": 3,
    "#f00,1,a\n#0f0,2,b\n#f00,3,a\n": 3,
    ",red,a\nx,red,b\nz,blue,a\nx,blue,b\n": 4,
    "smoker,age,sick\nsmoker,50,1\nnever,40,0\nnever,30,0\n": 3,
    "colour,shape,kind\nred,round,a\nred,flat,b\nblue,flat,a\nblue,round,b\n": 4,
    "2024-01-05 10:30,1,a\n2024-01-06 11:30,2,b\n2024-01-07 11:30,2,a\n": 3,
    "at,y\n2024-01-05 10:30,1\n2024-01-06 11:30,0\n": 2,
    "id,a,b,y\nx,unknown,unknown,1\ny,1,2,0\nz,2,3,1\nw,3,4,0\n": 4,
}.items():
    reads(f"header or row: {text}", text, rows=rows)
for sep in " \t,":
    text = '"a" "b" "sick"\n"1" 0.5 3 "no"\n"2" 1.5 4 "yes"\n'.replace(" ", sep)
    reads(f"R's row names {sep}", text, {"drop": "1"}, columns=("a", "b"), X=[[0.5, 3], [1.5, 4]])
for header, label in ("a b sick", "sick"), ("rows of the 2nd trial", "3"):
    text = saved(np.savetxt, [[0.5, 3, 0], [1.5, 4, 1]], header=header)
    reads(f"savetxt: {header}", text, label=label, X=[[0.5, 3], [1.5, 4]])
STRINGS = {"as_text": True}
TEXTS = ['"Hi" she said, and left', '"never closed', 'a 5" disk']
reads("bare quotes", "".join(f"{t}\t{i % 2}\n" for i, t in enumerate(TEXTS)), STRINGS, X=TEXTS)
reads("R's quotes", '"text" "label"\n"a \\"b\\" c" 1\n"d" 0\n', STRINGS, X=['a "b" c', "d"])
reads("apostrophes", "text,label\n'tis so,a\nthe boys',b\n", STRINGS, X=["'tis so", "the boys'"])
reads("Weka's quotes", "x,y\n1,'a, b'\n2,c\n3,'a, b'\n", labels=["a, b", "c", "a, b"])
reads("a remark", "text,label\ngood,a\n# 1 fan, truly,a\nbad,b\n", notes=["1, from line 3."])

# Encodings

FORMATS = {
    "csv": "x,label\n1,{0}\n2,{1}\n3,{0}\n",
    "libsvm": "{0} 1:1\n{1} 1:2\n{0} 1:3\n",
    "arff": "@attribute x real\n@attribute c {{{0},{1}}}\n@data\n1,{0}\n2,{1}\n3,{0}\n",
}
for format, template in FORMATS.items():
    text = template.format("né€", "nè€")
    for name, content in {
        **{name: text.encode(name) for name in ("utf-8", "cp1252", "utf-16", "utf-32")},
        "big-endian": f"\ufeff{text}".encode("utf-16-be"),
        "old Mac line ends": text.replace("\n", "\r").encode("cp1252"),
        "DOS": text.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
        "padded with NULs": text.encode() + bytes(500),
        "zip": zipped(rows=text.encode("cp1252")),
        "zstd": pa.compress(text.encode(), "zstd", asbytes=True),
    }.items():
        reads(f"{format} in {name}", content, labels=["né€", "nè€", "né€"])
    for name in "cp1251", "shift_jis", "utf-16-le":
        content = template.format("дяд", "люд").encode(name)
        reads(f"{format} in {name}", content, {"encoding": name}, labels=["дяд", "люд", "дяд"])
reads("a guessed encoding", CLEAN.encode("cp1252"), notes=["cp1252; dataset.encoding"])
refused("a wrong encoding", CLEAN.encode("cp1252"), "dataset.encoding", encoding="utf-8")
refused("UTF-16 without a mark", CLEAN.encode("utf-16-le"), "dataset.encoding")
also = {"train.labels": "né\nnè\n".encode("cp1252")}
reads("labels beside, in cp1252", "1 2\n3 4\n", also=also, labels=["né", "nè"])

# Around the table

HEADER = "size,weight,label\n"
ROWS = [f"{n / 4},{n % 7},{'no' if n % 3 else 'yes'}\n" for n in range(150)]
MANY = "".join(ROWS)
LONG = HEADER + MANY
PADDED = LONG.replace("\n", ",,\n")
SIDE = [",,Summary,Value", ",,mean,3.5", ",,rows,150"] + [",,,"] * len(ROWS)


def noted(row, cells):
    return PADDED.replace(f"\n{ROWS[row][:-1]},,\n", f"\n{ROWS[row][:-1]}{cells}\n")


for name, (content, note) in {
    "units": (HEADER + "mm,kg,\n" + MANY, "units, ends on line 2"),
    "units and meanings": (HEADER + "How long,How heavy,Sick?\n[mm],%,-\n" + MANY, "on line 3"),
    "groups above the names": ("Body,Body,Outcome\n" + LONG, "ends on line 2"),
    "a rule": (HEADER + "-----------\n" + MANY, "ends on line 2"),
    "a title with many commas": ("Sizes, weights, by us, for you\n" + LONG, "starts on line 2"),
    "a count": (LONG + "\nTotal rows: 150\n", "from line 153: 'Total rows: 150'"),
    "a bare count": (LONG + "\n150\n", "from line 153"),
    "SQL's count": (LONG + "(150 rows)\n", "from line 152"),
    "sources": (LONG + "Source: us,,\nExported,2024-01-05\nA, b, c, and d\n", "from line 152"),
    "totals and means": (LONG + "Total,444,150\nMean,2.96,\n", "from line 152: 'Total 444 150'"),
    "a fence": ("```csv\n" + LONG + "```\n", "from line 153"),
    "a late note": (noted(120, ",see note,"), "Rows: 1, from line 122"),
    "an early note": (noted(0, ",,check"), "Rows: 1, from line 2"),
    "a note past the header": (HEADER + noted(5, ",ok,").partition("\n")[2], "line 7"),
    "a note past the row": (LONG.replace(ROWS[130], ROWS[130][:-1] + ",why?\n"), "line 132"),
    "a side table": ("".join(map("{}{}\n".format, LONG.split(), SIDE)), "beside the table"),
}.items():
    for sep in ",;\t":
        reads(f"around {sep} {name}", content.replace(",", sep), like=LONG, notes=[note])
for name, (content, place) in {
    "a comma": (LONG.replace("30.25", "30,25"), "line 123: expected 3 cells, found 4"),
    "padded": (PADDED.replace("30.25", "30,25"), "line 123: expected 3 cells, found 6"),
    "into padding": (PADDED.replace("2.25,2,yes,", "2,25,2,yes", 1), "line 11: expected 3 cells"),
    "cut off": (LONG + "37.5,3", "line 152: expected 3 cells, found 2"),
    "cut short": (LONG + "37", "line 152: expected 3 cells, found 1"),
    "wider rows": (LONG + MANY.replace("\n", ",1\n") * 2, "line 152: expected 3 cells, found 4"),
    "one far wider row": (LONG + MANY * 9 + "1,2,no" + "," * 16_000 + "\n" + MANY, "line 1502: it"),
    "line breaks": ("label\ttext\n" + "a\tone\nb\ttwo\nlines\n" * 9, "line 4: expected 2 cells"),
}.items():
    refused(f"slipped cells: {name}", content, place)
for every in 2, 30:
    remarks = ["" if n % every else "seen" for n in range(len(ROWS))]
    text = "size,weight,label,remark\n" + "".join(map("{},{}\n".format, MANY.split(), remarks))
    reads(f"rows end early {every}", text.replace(",\n", "\n"), like=text, notes=["end early"])
text = '"",x,x,x.1,,label\n"1",1,2,3,4,a\n"2",5,6,7,8,b\n'
reads("pandas' names", text, header=("Unnamed: 0", "x", "x.2", "x.1", "Unnamed: 4", "label"))
refused("a needed name twice", "x,label\n1,a\n2,b\n", "2 columns are called 'x'", test=text)
reads("a first row of gaps", "?,?,maybe\n" + MANY, named=False, rows=len(ROWS) + 1)

# Workbooks

NAMES = ["dose", "town", "label"]
CELLS = [[7.125 + n, ["Zürich", "Oslo"][n % 2], ["yes", "no", "no"][n % 3]] for n in range(30)]
SHEET = [NAMES, *CELLS]
LEGEND = [["Column", "Meaning"], ["dose", "In mg"], ["town", "Of birth"]]
AS_CSV = pd.DataFrame(CELLS, columns=NAMES).to_csv(index=False)
EMPTY_ROWS = (
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
)
all_like(
    "workbook",
    AS_CSV,
    {
        "a title, and a second sheet": xlsx(Data=[["Claims, 2021"], [], *SHEET], N=[["Hi"]]),
        "a legend first": xlsx(Legend=LEGEND, Empty=[], Data=SHEET),
        "a hidden copy": xlsx(hidden=["Old"], Data=SHEET, Old=SHEET[:-1]),
        "a hidden stray cell": xlsx(hidden=["Old"], Data=SHEET, Old=[], stray="XFD1048576"),
        "a margin": xlsx(A=[["Claims"], ["By", "us"], *([None, None, *row] for row in SHEET)]),
        "groups above the names": xlsx(A=[["Patient", None, "Outcome"], *SHEET]),
        "units and totals": xlsx(A=[NAMES, ["mg"], *CELLS, [], ["Total", 30], ["Source: us"]]),
        "a note beside": xlsx(A=[NAMES, [*CELLS[0], None, "ask Ann"], *CELLS[1:]]),
        "no header": xlsx(A=CELLS),
        "numbers as text": xlsx(A=[NAMES, *([str(a), *rest] for a, *rest in CELLS)]),
        "a % that is only text": xlsx(A=SHEET, formats={"A": '0.0"%"'}),
        "OpenDocument": ods([["Claims"], *SHEET], end=EMPTY_ROWS),
    },
)
BOOK = xlsx(Spring=SHEET, Autumn=SHEET[:21])
refused("two sheets", BOOK, "'Spring', 'Autumn'. Name one in dataset.sheet")
refused("no such sheet", BOOK, "no sheet 'Fall'. It has 'Spring', 'Autumn'", sheet="Fall")
for sheet, rows in ("autumn", 20), (2, 20), ("Spring", 30):
    reads(f"sheet {sheet}", BOOK, {"sheet": sheet}, rows=rows)
content = xlsx(Data=SHEET, Notes=[], stray="XFD1048576")
reads("a stray cell on another sheet", content, {"sheet": "Data"}, like=AS_CSV)
TYPED = [
    ["dose", "typed", "day", "at", "member", "label"],
    [7.125, "1,5", date(2024, 2, 1), datetime(2024, 2, 1, 12), True, 1],
    [0.1 + 0.7, "2,25", date(2024, 3, 1), datetime(2024, 3, 1, 18), False, 0],
]
reads(
    "typed cells",
    xlsx(A=TYPED),
    X=[[7.125, 1.5, 19754, 19754.5, 1], [0.1 + 0.7, 2.25, 19783, 19783.75, 0]],
)
for name, content in {
    "xlsx": xlsx(A=[[None, *row] for row in SHEET], formats={"B": "0.0%"}),
    "ods": ods(SHEET, "percentage"),
}.items():
    reads(f"percent cells in {name}", content, like=AS_CSV, format={"unit": "%", "fraction": True})
content = xlsx(
    A=[["a", "y"], [timedelta(hours=2), 0], [timedelta(hours=3), 1]], formats={"A": "[h]:mm"}
)
reads("[h]:mm cells", content, type="duration", a=[7200, 10800])
content = xlsx(A=[["a", "y"], [1.5, 0], ["#DIV/0!", 1], [2.5, 1]])
reads("an error cell", content, a=[1.5, NAN, 2.5], like="a,y\n1.5,0\n#DIV/0!,1\n2.5,1\n")
content = xlsx(A=[[], [], *SHEET[:9], ["heavy", "Oslo", "no"], *SHEET[9:]])
refused("a sheet's own row", content, "row 12, column 'dose': 'heavy'")
refused("a cut-off workbook", xlsx(A=SHEET)[:-200], "cut off")
refused("an empty workbook", xlsx(A=[]), "empty")
refused("a damaged workbook", zipped(**{"xl/workbook.xml": ""}), "as CSV")

# ARFF

ARFF = """% A comment
@RELATION 'a test'
@ATTRIBUTE 'body size' NUMERIC
@attribute legs integer[0,4]
@attribute code{1, 2}
@attribute kind {"cat, small", 'it\\'s'}
@DATA
"""
DENSE = ARFF + """1.5, 4, 2, "cat, small"\n% more\n?,0,1,'it\\'s'\n0,<null>,1,'cat, small'\n"""
SPARSE = ARFF + """{0 1.5, 1 4, 2 2}\n{0 ?, 3 'it\\'s'}\n{1 ?}\n"""
for name, content in ("dense", DENSE), ("sparse", SPARSE):
    reads(
        f"arff: {name}",
        content,
        X=[[1.5, 4, 1], [NAN, 0, 0], [0, NAN, 0]],
        labels=["cat, small", "it's", "cat, small"],
        columns=("body size", "legs", "code"),
        categories={2: ("1", "2")},
    )
content = DENSE.replace("@DATA", "@inputs legs, kind\n@outputs code\n@data")
reads("keel", content, label="code", columns=("legs", "kind"))
content = "@attribute t string\n@attribute c {a,b}\n@data\n'one\\ntwo',a\nthree,b\n"
reads("arff: a text", content, STRINGS, X=["one two", "three"])
reads(
    "arff: declared dates and strings",
    '@attribute at date "MM.dd.yyyy"\n@attribute code string\n@attribute y {0,1}\n@data\n'
    "01.02.2020,'10',0\n03.04.2020,'20',1\n",
    types={"at": "date", "code": "category", "y": "label"},
    a=list(days(["2020-01-02", "2020-03-04"])),
    format={"pattern": "%m.%d.%Y"},
)
for content, error in (
    (DENSE + "1,2,1", "line 12: expected 4 cells, found 3"),
    (DENSE + "1,2,1,ca", "line 12, column 'kind': 'ca' is not one of the declared"),
    (DENSE + "1,2,1,'ca", "line 12: a quoted value does not end"),
    (DENSE + "x,2,1,'cat, small'", "line 12, column 'body size': 'x' is not a number"),
    (SPARSE + "{9 1}", "line 11: '9 1' is not an attribute's index"),
    (SPARSE + "{0 1, 0 2}", "line 11: an index is repeated"),
    (SPARSE + "{0 1", "line 11: the row does not end"),
    (ARFF, "line 7: the file ends before any row"),
    (DENSE.replace("@DATA\n", ""), "line 7: expected @attribute"),
    (ARFF.replace("@DATA", "@outputs nothing"), "line 7: no attribute is called 'nothing'"),
):
    refused(f"arff: {error}", content, error)
WEKA = "@relation r\n@attribute x real\n@attribute t {'a b',c%}\n@attribute k {no,yes}\n@data\n"
LINES = "1.5,'a b',no\n2,c%,yes\n?,c%,no\n"
all_like(
    "arff",
    WEKA + LINES,
    {
        "tabs": WEKA + LINES.replace(",", "\t"),
        "spaces and commas": WEKA + re.sub(",(.*)", r"  \1", LINES),
        "remarks": WEKA.replace("\n", " % it's {so}\n") + LINES.replace("\n", " % it's, 1\n"),
        "weights of 1": WEKA + LINES.replace("\n", ",{1}\n"),
        "trailing commas": WEKA + LINES.replace("\n", ",\n"),
        "values over lines": WEKA.replace("no,", "no,\n  ") + LINES,
        "values between spaces": WEKA.replace("no,", "no ") + LINES,
        "prose above": "From our clinic\n" + WEKA.replace("@data", "#@x\n@data") + LINES,
        "another case": WEKA + LINES.replace("yes", "YES"),
    },
)
content = WEKA + "1,c%,no, {2.5} % heavy\n2,c%,yes\n{0 3, 2 yes}, {.5}\n4\tc%\tno\t{3}\n"
reads("arff: weights", content, weights=[2.5, 1, 0.5, 3], a=[1, 2, 3, 4])
refused("arff: a negative weight", WEKA + "1,c%,no,{-1}\n", "line 6")
GENES = ["hid", "hId", "NA"] * 2
content = "@attribute x real\n@attribute k {hid,hId,NA}\n@data\n1," + "\n1,".join(GENES)
reads("arff: values as declared", content, labels=GENES)
refused("arff: no label", content + "\n7,?\n", "line 10, column 'k': the label is missing")
refused("arff: either of two", content + "\n7,HID\n", "line 10, column 'k': 'HID'")

# Parquet and NumPy

FRAME = pd.DataFrame(
    {
        "size": [1.5, None, 3.0, 4.0],
        "count": pd.array([1, 2, None, 4], dtype="Int64"),
        "town": pd.Categorical(["Oslo", "Rome", None, "Oslo"]),
        "member": [True, False, True, True],
        "sick": [True, False, False, True],
    },
    index=[7, 3, 5, 1],
)
reads("parquet", FRAME.to_parquet(), like=FRAME.to_csv(index=False), positive="true")
SITES = pd.DataFrame({"site": list("aabb"), "x": [1, 2, 3, 4], "sick": [0, 1, 0, 1]})
VIEWS = pa.table(SITES).cast(pa.schema({"site": pa.string_view(), "x": "int64", "sick": "int64"}))
forms = {"a named index": SITES.set_index("site").to_parquet()}
forms["views"] = saved(lambda file: pq.write_table(VIEWS, file))
all_like("parquet", SITES.to_csv(index=False), forms)
content = SITES.astype({"x": "category"}).to_parquet()
reads("parquet: coded numbers", content, categories={0: ("a", "b"), 1: ("1", "2", "3", "4")})
content = SITES.assign(site=pd.to_timedelta([1, 2, None, 30], "h")).to_parquet()
reads("parquet: durations", content, type="duration", a=[3600, 7200, NAN, 108_000])
content = FRAME.assign(tags=[[1], [2], [], [3]]).to_parquet()
refused("parquet: lists", content, "dataset.drop", label="sick")
reads("parquet: lists dropped", content, {"drop": "tags"}, width=4)
reads("npz: texts", npz(np.array(["a b", "c"]), y=[0.0, 1.0]), STRINGS, X=["a b", "c"])
EYE, Y = np.eye(2), [0, 1]
for name, (content, error) in {
    "pickle": (npz(EYE.astype(object), y=Y), "pickled objects"),
    "other names": (npz(a=EYE, b=Y), "'a (2, 2)', 'b (2,)'"),
    "other length": (npz(np.eye(3), y=Y), "one label for each"),
    "no labels": (npz(EYE), "has no labels"),
    "three axes": (npz(np.ones((2, 2, 2)), y=Y), "shape (2, 2, 2)"),
    "complex": (npz(EYE * 1j, y=Y), "complex"),
    "infinity": (npz(np.array([[1], [np.inf]]), y=Y), "row 2, column '1'"),
    "missing label": (npz(EYE, y=[1, NAN]), "row 2, column 'y'"),
    "sparse NaN": (npz(sparse.csr_array(EYE * NAN), y=Y), "NaN"),
    "too wide": (npz(sparse.csr_array((2, 2 * 10**9)), y=Y), "limit is 20,000,000"),
    "cut-off npz": (npz(EYE, y=Y)[:-30], "damaged"),
    "cut-off Parquet": (FRAME.to_parquet()[:-30], "cut off"),
    "empty Parquet": (FRAME[:0].to_parquet(), "no rows"),
}.items():
    refused(f"binary: {name}", content, error)

# LIBSVM, and .data with .labels

LIBSVM = "+1 1:0.5 3:2\n-1 2:-1\n-1\n+1 1:1 2:2 3:3\n"
FROM_0 = LIBSVM.replace("1:", "0:").replace("2:", "1:").replace("3:", "2:")
MATRIX = [[0.5, 0, 2], [0, -1, 0], [0, 0, 0], [1, 2, 3]]
reads("libsvm", LIBSVM, X=MATRIX, labels=["+1", "-1", "-1", "+1"], positive="+1")
all_like(
    "libsvm",
    LIBSVM,
    {
        "byte-order mark": LIBSVM.encode("utf-8-sig"),
        "UTF-16": LIBSVM.replace("\n", "\r\n").encode("utf-16"),
        "comments": ("# café, 1:2\n" + LIBSVM.replace("\n", " # 9:9\n", 1)).encode("cp1252"),
        "qid": LIBSVM.replace("1 ", "1 qid:7 "),
        "unsorted": LIBSVM.replace("1:1 2:2 3:3", "3:3 1:1 2:2"),
        "white space": "\n " + LIBSVM.replace(" ", "\t ").replace("\n", " \n\n").rstrip(),
        "zeros written": LIBSVM.replace("-1\n+", "-1 2:0 3:-0.0\n+"),
        "label spellings": LIBSVM.replace("+1", "1.0", 1),
        "counted from 0": FROM_0,
        "gzip": gzip.compress(LIBSVM.encode("utf-8-sig"), mtime=0),
        "xz": lzma.compress(LIBSVM.encode()),
    },
)
for line, cause in {
    "1 2:1 1:1 2:3": "the index 2 is repeated",
    "1 1:1 2": "'2' is not index:value",
    "1 1:1 2:": "'2:' is not index:value",
    "1 1:2:3 4": "'1:2:3' is not index:value",
    "1 -1:2": "'-1:2' is not index:value",
    "1 1:0,5": "'1:0,5' is not index:value",
    "1 1:nan": "'1:nan' is not a finite",
    "1 2000000000:1": "'2000000000:1' has an index above the limit of 20,000,000",
    "1:1 2:2": "'1:1' stands where the label should",
    "oops": "the label 'oops' is not a number",
    "1,2 1:1": "'1,2' is several labels, and smolab reads no multi-label",
    "1,2,3 1:1": "'1,2,3' is several labels",
}.items():
    refused(f"libsvm: {line}", f"{LIBSVM}\n{line}", f"train.in, line 6: {cause}")
KERNEL = "".join(f"{n % 2} 0:{n} 1:4 2:6 3:1\n" for n in (1, 2, 3))
refused("libsvm: a kernel", KERNEL, "precomputed kernel")
refused("libsvm: no labels", "1:2 3:4\n2:1\n", "train.labels")
for key in "group", "drop", "label":
    refused(f"libsvm: {key}", LIBSVM, "is not a table", **{key: "1"})
reads("a narrower test", LIBSVM, {"test": "+1 1:7"}, X=MATRIX, test_X=[[7, 0, 0]])
reads("a wider test", LIBSVM, {"test": "+1 4:7"}, width=4, test_X=[[0, 0, 0, 7]])
reads("a test from 0", LIBSVM, {"test": "+1 0:7 1:8"}, base=0, test_X=[[7, 8, 0, 0]])
reads("training from 0", FROM_0, {"test": "+1 1:7"}, test_X=[[0, 7, 0]])
for content in "0.5 0 2 \n0 -1 0 \n\n0 0 0 \n1 2 3 \n", "1:0.5 3:2 \n2:-1\n\n1:1 2:2 3:3\n":
    also = {"train.labels": "1\r\n-1\r\n-1\r\n1\r\n\r\n"}
    reads(f"data: {content}", content, also=also, X=MATRIX, labels=["1", "-1", "-1", "1"])
also = {"train.labels.gz": gzip.compress(b"cat\ndog\n")}
reads("data: compressed", gzip.compress(b"1 2\n3 4\n"), also=also, labels=["cat", "dog"])
for content, labels, error in (
    ("1 2\n3 4\n5 6\n", "1\n-1\n", "train.labels, line 2: 2 labels for the 3 rows"),
    ("1 2\n3 4\n", "1\n-1\n1\n1\n", "train.labels, line 3: 4 labels for the 2 rows"),
    ("1 2\n3 4\n", "", "train.labels, line 1: 0 labels"),
    ("1 2\n3 4\n5", "1\n-1\n1\n", "train.in, line 3: expected 2 numbers, found 1"),
    ("1 2\n3 x\n", "1\n-1\n", "train.in, line 2: 'x' is not a number"),
    ("", "1\n", "train.in, line 1: the file has no rows"),
):
    reads(f"data: {error}", content, also={"train.labels": labels}, error=error)

# Numbers

N = 200
RANDOM = np.random.default_rng(0)
MOMENTS = pd.Timestamp("1995-01-01") + pd.to_timedelta(RANDOM.integers(2 * 10**7, size=N), "min")
AMOUNTS = RANDOM.normal(0, 30_000, N).round(2)


def european(text):
    return text.translate(str.maketrans(",.", ".,"))


for unit, spell in (
    ("$", lambda v: f"{'-' if v < 0 else ''}${abs(v):,.2f}"),
    ("£", lambda v: f"£{v:.2f}"),
    ("$", lambda v: f"($ {-v:,.2f})" if v < 0 else f"$ {v:,.2f}"),
    ("", lambda v: f"({-v:,.2f})" if v < 0 else f"{v:,.2f}"),
    ("", lambda v: european(f"{abs(v):,.2f}") + ("-" if v < 0 else "")),
    ("€", lambda v: european(f"{v:,.2f}") + "\N{NO-BREAK SPACE}€"),
    ("R$", lambda v: "R$ " + european(f"{v:,.2f}")),
    ("CHF", lambda v: f"CHF {v:,.2f}".replace(",", "'")),
    ("kr.", lambda v: european(f"{v:_.2f}").replace("_", " ") + " kr."),
    ("$USD", lambda v: f"{'-' if v < 0 else ''}${abs(v):,.2f} USD"),
    ("KES", lambda v: f"{v:.2f} KES"),
    ("%", lambda v: f"{v:+.2f} %"),
):
    content = beside([*map(spell, AMOUNTS), "n/a"])
    reads(
        f"amounts: {spell(-1234.5)}", content, a=[*AMOUNTS, NAN], format={"unit": unit}, version=3
    )
DOSES = [f"{7 + n / 200:.3f}" for n in range(N)]
for sep, cells, values in (
    (";", ["565", "2.220", "13.045"], [565, 2220, 13045]),
    ("\t", ["565", "2.220", "13.045"], [565, 2220, 13045]),
    (",", ["565", "2,220", "13,045"], [565, 2220, 13045]),
    (";", ["565", "2,220", "13,045"], [565, 2220, 13045]),
    (",", ["565", "2.220", "13.045"], "line 3, column 'a': '2.220' may mean 2220 or 2.220"),
    (",", ["2", "1,234"], "line 3, column 'a': '1,234' may mean 1234 or 1.234"),
    (";", ["2.221", "13.045"], "'2.221' may mean 2221 or 2.221. Say which is the decimal mark"),
    (";", ["1,234", "2,000"], [1.234, 2]),
    ("\t", ["565.000", "2.220"], [565, 2.22]),
    ("\t", ["999", *DOSES], [999, *map(float, DOSES)]),
    ("\t", ["250", *DOSES], "with dataset.decimal"),
    (";", ["1.2340", "2.220"], [1.234, 2.22]),
    (",", ["12,34,567.50", "1,00,000", "999"], [1234567.5, 100000, 999]),
    (";", ["12.500 €", "1.250 €", "- €"], [12500, 1250, 0]),
    (",", ["$12,500", "$1,250", "$ -"], [12500, 1250, 0]),
    (";", ["$12,500", "$1,250", "$ -"], [12500, 1250, 0]),
    (",", ["12.500 €", "1.250 €", "- €"], "'12.500 €' may mean 12500 or 12.500"),
    (",", ["$14.000", "$21.500"], "'$14.000' may mean 14000 or 14.000"),
    (",", ["$3.459", "$3.120"], [3.459, 3.12]),
    (",", ["KWD 12.500", "KWD 1.25"], [12.5, 1.25]),
    (";", ["KWD 12.500", "KWD 1.25"], [12.5, 1.25]),
    (",", ["1.250,-", "7,-", "3,50"], [1250, 7, 3.5]),
    (",", ["Fr. 1'250.-", "Fr. 7.--", "Fr. 3.50"], [1250, 7, 3.5]),
    (",", ["1250,\N{EN DASH} €", "7,- €", "3,50 €"], [1250, 7, 3.5]),
    (",", ["$2", "$3.50", "€4"], "line 4, column 'a': '€4' is not a number in $"),
    (
        ",",
        ["1.5", "#DIV/0!", "#WERT!", "unknown", *"23456789" * 4],
        [1.5, NAN, NAN, NAN, *[*range(2, 10)] * 4],
    ),
    (",", [0, 1] * 10 + ["one"], "line 22, column 'a'"),
    (",", [0, 1, "x"], "line 4, column 'a'"),
    (",", ["-"] * 30 + [0.5, 1.5, 2.5], "line 2, column 'a'"),
    (",", [*np.arange(100) / 3, *["n.d."] * 20], "line 102, column 'a'"),
    (",", [f"{n}.5 kg" for n in range(20)], "line 2, column 'a': '0.5 kg' is a number with a unit"),
    (",", [f"{n}%" for n in range(20)] + ["high"], "line 22, column 'a'"),
    (",", [f"{'$€£'[n % 3]}{n}.50" for n in range(N)], "column 'a'"),
    (",", [f"{['USD', 'EUR', 'GBP'][n % 3]} {n}.50" for n in range(N)], "column 'a'"),
    (",", [f"${n}.50{'KM'[n % 2]}" for n in range(N)], "mixes currencies or scales"),
):
    outcome = {"error" if isinstance(values, str) else "a": values}
    reads(f"numbers {sep} {cells[:3]} {len(cells)}", beside(cells, sep), **outcome)
for mark, values in ("point", [2.221, 13.045]), ("comma", [2221, 13045]):
    reads(f"decimal={mark}", beside(["2.221", "13.045"], ";"), {"decimal": mark}, a=values)
    reads(f"money, decimal={mark}", beside(["$2.221", "$13.045"]), {"decimal": mark}, a=values)
reads("a guess", beside(DOSES, "\t"), notes=["'a', a cell such as 7.250 is read as 7.25. If that"])
reads("other commas", "a;b;y\n1.234;2,5;0\n2.000;1;1\n", a=[1234, 2000], format={"thousands": "."})
reads("other points", "a;b;y\n1.234;2.5;0\n2.000;1;1\n", a=[1.234, 2], format={"decimal": "."})
reads("other points, and a comma", 'a,b,y\n"1,234",2.5,0\n7,1,1\n', a=[1234, 7])
refused("other points, and 565", "a,b,y\n7.250,2.5,0\n565,1,1\n", "dataset.decimal")

# Dates and durations

for form in (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d.%m.%y"),
    *("%m/%d/%y", "%d-%m-%Y", "%d-%b-%y", "%d %B %Y", "%b %d, %Y", "%A, %B %d, %Y", "%d%b%Y"),
    *("%Y年%m月%d日", "%Y-%m", "%b %Y", "%m/%Y", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S.%fZ"),
    *("%m/%d/%Y %I:%M %p", "%d.%m.%Y, %H:%M", "%a %b %d %H:%M:%S %Y", "%Y%m%dT%H%M%S", "%b '%y"),
    *("%Y-%m-%dT%H:%M:%S%z", "%a, %d %b %Y %H:%M:%S %z", "%Y년 %m월 %d일", "%Y%m%d %H:%M"),
    *("%d.%m.%Y %H:%M Uhr", "%Y-%m-%d %H:%M %z NST", "%Y-%m-%dT%H:%M%z[America/St_Johns]"),
    *("%a %b %d %Y %H:%M:%S GMT%z (Newfoundland Time)", "%d%b%Y:%H:%M:%S", "%d.%m.%Y %H.%M"),
    "%Y年%m月%d日%H:%M",
):
    cells = MOMENTS.tz_localize("-03:30").strftime(form)
    values = [*days(pd.to_datetime(cells, format=form, utc=True).tz_localize(None)), NAN]
    clock = "utc" if "z" in form.lower() else "local" if "%M" in form else "none"
    reads(f"dates: {form}", beside([*cells, ""]), type="date", a=values, format={"clock": clock})
for zone in "America/New_York", "Europe/Berlin", "Asia/Tokyo":
    cells = MOMENTS.tz_localize("UTC").tz_convert(zone).strftime("%Y-%m-%d %H:%M %Z")
    reads(f"dates in {zone}", beside(cells), a=list(days(MOMENTS)))
MONTHS = ["3. März 2021", "1er août 2021", "9 de diciembre de 2021", "Sept. 2nd, 2021"]
IN_DOUBT, YEARS = ["01/01/2021", "02/03/2021"], ["21-03-04", "21-05-28", "22-01-15"]
MIXED = ["2021-07-01 12:00+00:00", "2021-07-01 12:00"]
for cells, keys, values in (
    (MONTHS, {}, ["2021-03-03", "2021-08-01", "2021-12-09", "2021-09-02"]),
    (["2023-Q4", "2024Q1", "Q2 2024"], {}, ["2023-10-01", "2024-01-01", "2024-04-01"]),
    (IN_DOUBT, {}, "line 3, column 'a': '02/03/2021' is ambiguous"),
    (IN_DOUBT[::-1], {}, "dataset.types.a=date_dmy or dataset.types.a=date_mdy"),
    (IN_DOUBT, {"types": {"a": "date_dmy"}}, ["2021-01-01", "2021-03-02"]),
    (IN_DOUBT, {"types": {"a": "date_mdy"}}, ["2021-01-01", "2021-02-03"]),
    (IN_DOUBT, {"date_order": "mdy"}, ["2021-01-01", "2021-02-03"]),
    (YEARS, {}, "dataset.types.a=date_ymd"),
    (YEARS, {"types": {"a": "date_ymd"}}, ["2021-03-04", "2021-05-28", "2022-01-15"]),
    (["2021/032", "2021/001"], {"types": {"a": "%Y/%j"}}, ["2021-02-01", "2021-01-01"]),
    (["red", "blue"], {"types": {"a": "date"}}, "line 2, column 'a': 'red' is not a date"),
    ([*MOMENTS.strftime("%Y-%m-%d"), "2021-02-30"], {}, f"line {N + 2}, column 'a'"),
    (MIXED, {}, "line 3, column 'a': '2021-07-01 12:00' has no time zone"),
    (MIXED, {"timezone": "Europe/Paris"}, ["2021-07-01 12:00", "2021-07-01 10:00"]),
):
    outcome = {"error": values} if isinstance(values, str) else {"a": list(days(values))}
    reads(f"dates: {cells[0]} {keys}", beside(cells), keys, **outcome)
cells = ["never"] * 9 + ["6:00 am", "12:00", "18:00:00"]
reads("times of day", beside(cells), a=[NAN] * 9 + [0.25, 0.5, 0.75], format={"blanks": ("never",)})
SPANS = pd.to_timedelta(np.arange(N) * 1800 - 3600, "s")
for name, cells in {
    "pandas": SPANS.astype(str),
    "Python": [str(span.to_pytimedelta()) for span in SPANS],
    "ISO 8601": [f"{'-' * (n < 2)}PT{abs(30 * n - 60)}M" for n in range(N)],
    "a spreadsheet": [f"{'-' * (n < 2)}{abs(n - 2) // 2}:{n % 2 * 30:02}" for n in range(N)],
    "words": [f"{30 * n - 60} min" for n in range(N)],
}.items():
    reads(f"durations of {name}", beside(cells), type="duration", a=list(SPANS.total_seconds()))
refused("race times", beside(["59:30", "1:02:10"]), "'59:30' may be hours or minutes")
reads("short durations", beside(["0:30", "2:00"]), {"types": {"a": "duration"}}, a=[1800, 7200])

# Types

WORDS = ["late", "parcel", "refund", "please", "call", "broken", "thanks", "again"]
COLUMNS = {
    "identifier": {
        "prefixed": [f"ORD {n:04d}" for n in RANDOM.permutation(N)],
        "hashes": [RANDOM.bytes(8).hex() for _ in range(N)],
        "addresses": [f"user{n}@example.org" for n in range(N)],
        "names": [f"Ann{chr(97 + n % 26)} Berg{chr(97 + n // 26)}" for n in range(N)],
        "row numbers": RANDOM.permutation(N) + 1,
        "some of a counter": RANDOM.choice(3 * N, N, replace=False) + 50_000,
        "cards": RANDOM.integers(10**15, 10**16, N),
        "postcodes": [f"{n * 37 + 10_000}{'' if n % 9 else '-6407'}" for n in range(N)],
        "Dutch postcodes": [f"{n * 7 + 1000} A{chr(65 + n % 26)}" for n in range(N)],
        "64-bit keys": np.random.default_rng(1).integers(-(2**63), 2**63, N),
        "one long postcode": [f"{n * 37 + 10_000}{'' if n else '-6407'}" for n in range(N)],
    },
    "number": {
        "measurements": RANDOM.normal(size=N),
        "large amounts": RANDOM.integers(10**8, 10**9, N),
        "sorted amounts": np.sort(RANDOM.choice(10**6, N, replace=False)),
        "close amounts": RANDOM.integers(3 * N, size=N),
        "eight digits": RANDOM.integers(19_000_000, 21_000_000, N),
        "years": RANDOM.integers(1990, 2020, N),
        "padded, with signs": [f"{n * 3 - 300:04d}" for n in range(N)],
        "padded months": [f"{n % 12 + 1:02d}" for n in range(N)],
    },
    "category": {
        "towns": [f"town {n}" for n in RANDOM.integers(100, size=N)],
        "leading zeros": RANDOM.choice(["02134", "10115", "00501"], N),
        "diagnoses": RANDOM.choice(["250", "428", "401.9", "V57", "E909", "V45"], N),
        "versions": RANDOM.choice(["1.2.10", "1.3.11", "2.1.12"], N),
        "brackets": RANDOM.choice(["$0-$10", "$10-$50", "over $50"], N),
        "answers": RANDOM.choice(["does not agree at all", "agrees for the most part"], N),
        "terms": RANDOM.choice(["30 days", "60 days"], N),
        "lists": RANDOM.choice(["1,2,10", "3,4,12", "2,11,13"], N),
        "days of a month": RANDOM.choice(["Jan 24", "Feb 12"], N),
    },
    "text": {
        "notes": [" ".join(RANDOM.choice(WORDS, 5)) for _ in range(N)],
        "short notes": [" ".join(RANDOM.choice(WORDS, 2)) for _ in range(N)],
        "Chinese": ["".join(RANDOM.choice(list("我们退款包裹迟到谢电话"), 12)) for _ in range(N)],
    },
}
for kind, columns in COLUMNS.items():
    for name, cells in columns.items():
        version = 1 if kind == "number" else 3
        reads(f"{kind}: {name}", beside(cells), type=kind, version=version, distinct=len({*cells}))
for cells, kind in (
    (range(N), "number"),
    (np.arange(N) % 5, "category"),
    (COLUMNS["category"]["answers"], "text"),
    ((days(MOMENTS) * 86_400).astype(int), "date"),
    (AMOUNTS, "identifier"),
    ([f"{v} kg" for v in AMOUNTS], "number"),
):
    reads(
        f"{cells[0]} as {kind}", beside(cells), {"types": {"A": kind}}, type=kind, given={"a": kind}
    )
content = table(id=AMOUNTS.round(), date=AMOUNTS, label=np.arange(N) % 2)
reads("names make no types", content, types={"id": "number", "date": "number", "label": "label"})
AGES = {"age": [31, 55, 23, 64, 47, 38, 72, 19, 50, 41, 29, 60], "label": [0, 1] * 6}
for name, cells in {
    "n": range(1, 13),
    "": np.arange(12) ** 3,
    "...1": np.arange(12) ** 3,
    "p": [f"P-{n}" for n in range(12)],
}.items():
    content, name = table(**{name: cells}, **AGES), name or "Unnamed: 0"
    reads(f"the id {name}", content, like=table(**AGES), notes=[f"dataset.types.{name} can"])
    reads(f"the id {name}, dropped", content, {"drop": name}, like=table(**AGES), type="dropped")
content = ",Unnamed: 0,a,y\n" + "".join(f"{n**3},{n**2},{n / 3},{n % 2}\n" for n in range(12))
reads("an index saved twice", content, columns=("a",))
content = table(a=COLUMNS["identifier"]["hashes"], c=COLUMNS["identifier"]["names"], y=[0, 1] * 100)
refused("identifiers alone", content, "dataset.types")
refused("a type for no column", CLEAN, "no column 'z'", types={"z": "date"})
refused("a type for the label", CLEAN, "is the label", types={"label": "date"})
for drop, left in (["b", "a"], ("c,d", "e")), ("a, b", ("c,d", "e")), ("c,d", ("a", "b", "e")):
    reads(f"drop {drop}", 'a,b,"c,d",e,y\n1,2,3,4,0\n5,6,7,8,1\n', {"drop": drop}, columns=left)
reads(
    "categories and gaps",
    "age,doors,town,y\n1.5,2,Oslo,0\nNA,4,oslo,1\n,more,Rome,0\n?,more,Rome,1\n"
    "<null>,?,None,0\n2,2,Rome,1\n",
    categories={1: ("2", "4", "more"), 2: ("none", "oslo", "rome")},
    notes=[
        "One-hot encoded: 'doors', 'town'.",
        "Missing values (4) get the training median in 'age'.",
        "Missing values (1) get their own category in 'doors'.",
        "In 'town', spellings such as 'Oslo', 'oslo' count as one.",
    ],
)
MAIL = [("Win, win now", "spam"), ("See you", "ham"), ("Now: 中文", "ham"), ("You win", "spam")]
for line in "{0}\t{1}\n", "{1}\t{0}\n", '"{0}",{1}\n':
    reads(
        f"a lone text: {line}",
        "".join(line.format(*row) for row in MAIL),
        words=("now", "see", "win", "you", "中", "文"),
        X=[[1, 0, 2, 0, 0, 0], [0, 1, 0, 1, 0, 0], [1, 0, 0, 0, 1, 1], [0, 0, 1, 1, 0, 0]],
        labels=[label for _, label in MAIL],
    )
reads("format=text", "10\t0\n20\t1\n", STRINGS | {"format": "text"}, X=["10", "20"])
refused("numbers as strings", "10\t0\n20\t1\n", "kernel=rbf", **STRINGS)

# Labels, groups, times and test files


def labelled(*labels):
    return table(x=np.arange(len(labels)) / 2, label=labels)


for pair in "+1 -1", "1 0", "1.0 0.0", "true false", "TRUE FALSE", "Yes No", "positive negative":
    positive, negative = pair.split()
    reads(f"the classes {pair}", labelled(negative, positive, positive), positive=positive)
for pair in "1 2", "2 1", "cat dog", "<script> =1+1", "it's $x$":
    rare, common = pair.split()
    notes = [f"{rare!r} (the rarer class", "8 training and 9 test rows; 1 feature", "3.0 : 1"]
    content, keys = labelled(*[common] * 6, rare, rare), {"test": labelled(*[rare] * 9)}
    reads(f"the classes {pair}", content, keys, positive=rare, notes=notes)
content = labelled("Yes", "yes ", "YES", "no", "yes")
reads("cases", content, {"test": labelled("NO")}, labels=[*["yes"] * 3, "no", "yes"], test_y=[0])
content = labelled("10", "2", "2", "+1", "1")
reads("three classes", content, classes=("+1", "2", "10"), positive=None)
reads("positive=1.0", content, {"positive": "1.0"}, positive="+1", like=content)
refused("positive=3", content, "Choose from '+1', '2', '10'", positive="3")
for more in (), (">50K.", "low."):
    content, keys = labelled(">50K", "low", "low", *more), {"test": labelled(">50K.", "low.")}
    reads(f"full stops {more}", content, keys, test_y=[0, 1], notes=["'low', 'low.'"])
content = table(x=np.arange(12) / 2, gene=["Hid", "hId", "hid", "NA"] * 3)
for key in "label", "gene":
    keys = {"test": content, "types": {key: "category"}}
    reads(
        f"{key} as written",
        content,
        keys,
        classes=("Hid", "hId", "hid", "NA"),
        test_y=[0, 1, 2, 3] * 3,
    )
notes = ["'Hid', 'hId', 'hid' count as one class; dataset.types.gene=category"]
reads("merged labels", content.replace("NA", "had"), classes=("had", "Hid"), notes=notes)
refused("all merged", content.replace("NA", "HID"), "dataset.types.gene=category")
reads("a lone label", labelled(*["yes", "no"] * 3, "yse"), notes=["one row has the label 'yse'"])
for content, keys, error in (
    (labelled("a", "A"), {}, "two classes are needed"),
    (labelled(*np.arange(30) / 7), {}, "30 different labels in 30 rows"),
    (labelled("", ""), {}, "no row has a label here. Name another with dataset.label"),
    (labelled("a", "", "b"), {}, "line 3, column 'label': the label is missing"),
    (labelled(0, 1, "n.a", 1), {}, "line 4, column 'label': the label 'n.a' is not a number"),
    (labelled(0, 1), {"label": "z"}, "dataset.label: "),
    (labelled(0, 1), {"drop": "z"}, "Its columns are 'x', 'label'"),
    (labelled("a", "b"), {"test": labelled("a", "c")}, "test.in, line 3, column 'label'"),
    (labelled("a", "b"), {"test": "x\n1\n"}, "test.in lacks the label column 'label'"),
    (labelled("a", "b"), {"test": "z,label\n1,a\n"}, "test.in lacks the training columns 'x'"),
    (labelled("a", "b"), {"test": "a 1:2\n"}, "test.in holds only numbers"),
    (beside(["2021-01-01", ""]), {"time": "a"}, "line 3, column 'a': the time is missing"),
    (beside(["early", "late"]), {"time": "a"}, "dataset.time needs dates or numbers"),
    (beside([1, 2]), {"test": "b,label\n1,0\n", "group": "a"}, "test.in lacks the column 'a'"),
):
    refused(error, content, error, **keys)
for header, wanted, label, reason in (
    ("Target,a,b", None, "Target", "by its name"),
    ("x,y,CLASS", None, "CLASS", "by its name"),
    ("a,b,c", None, "c", "the last"),
    ("a,Is Sick,label", "is sick", "Is Sick", "set by dataset.label"),
    ("a,b,c", "1", "a", "set by dataset.label"),
):
    notes, place = [f"The label is column {label!r} ({reason})"], header.split(",").index(label)
    content, labels = header + "\n1,3,5\n2,4,6\n", ["135"[place], "246"[place]]
    reads(f"label={wanted} of {header}", content, {"label": wanted}, labels=labels, notes=notes)
content = table(a=[1, 2], b=["p", "q"], c=[3, 4], label=[0, 1])
keys = {"test": table(Label=[1, 0], extra=["u", "v"], c=[5, 6], B=["q", "new"], a=[7, 8])}
reads("test by name", content, keys, test_X=[[7, 1, 5], [8, 2, 6]], test_y=[1, 0], notes=["'b': 1"])
reads("test by position", content, {"test": "7,q,5,1\n"}, test_X=[[7, 1, 5]])
keys = {"test": beside(["r", "q", ""]), "group": "a"}
reads("groups", beside(["p", "q", "", "p"]), keys, groups=[0, 1, 2, 0, 3, 1, 4])
keys = {"test": beside(["12.0", "ab-7f", "1.23456789012e+11"]), "group": "a"}
reads("respelt groups", beside(["00012", "AB-7F", "123456789012"]), keys, groups=[0, 1, 2] * 2)
reads("quarters as time", beside(["2023-Q4", "2024Q1"]), {"time": "a"}, times=[19631, 19723])
reads("durations as time", beside(["30:00", "2:00"]), {"time": "a"}, times=[108_000, 7200])


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_as_described(tmp_path, name):
    content, keys, expected = FILES[name]
    expected = dict(expected)
    for file, other in expected.pop("also", {}).items():
        write(tmp_path / file, other)
    if "error" in expected:
        assert expected["error"] in refusal(tmp_path, content, **keys)
        return
    data = own(tmp_path, content, **keys)
    for part in expected.pop("notes", ()):
        assert part in "\n".join(data.notes)
    for field, value in expected.pop("format", {}).items():
        assert getattr(data.schema.formats[data.schema.columns[0]], field) == value
    if "distinct" in expected:
        assert len(np.unique(data.columns()["a"])) == expected.pop("distinct")
    if "like" in expected:
        assert data.digest == own(tmp_path, expected.pop("like")).digest
    for key, value in expected.items():
        found = OBSERVED[key](data) if key in OBSERVED else getattr(data.schema, key)
        if key == "a" and data.schema.places("date"):
            np.testing.assert_allclose(found, value, rtol=0, atol=1e-8)
        else:
            np.testing.assert_equal(found, value)
