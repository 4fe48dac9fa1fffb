"""Every format of text is unpacked and decoded alike."""

import io
import zipfile

import pyarrow as pa
import pytest
from pydantic import ValidationError

from smolab.pipeline.data.formats import streams
from smolab.pipeline.data.spec import DatasetSpec
from support.datasets import labels_of, own, refusal, write

FORMATS = {
    "csv": "x,label\n1,{0}\n2,{1}\n3,{0}\n",
    "libsvm": "{0} 1:1\n{1} 1:2\n{0} 1:3\n",
    "arff": "@attribute x real\n@attribute c {{{0},{1}}}\n@data\n1,{0}\n2,{1}\n3,{0}\n",
}


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


SAVED = {
    **{name: lambda t, name=name: t.encode(name) for name in ("cp1252", "utf-16", "utf-32")},
    "UTF-8": str.encode,
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode("cp1252"),
    "DOS": lambda text: text.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
    "padded with NULs": lambda text: text.encode() + bytes(500),
    "zip": lambda text: zipped(rows=text.encode("cp1252")),
    "zstd": lambda text: pa.compress(text.encode(), "zstd", asbytes=True),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("format", FORMATS)
def test_accents_keep_labels_apart(tmp_path, format, saved):
    data = own(tmp_path, SAVED[saved](FORMATS[format].format("né€", "nè€")))
    assert labels_of(data) == ["né€", "nè€", "né€"]


def test_an_accent_may_first_come_late_in_a_file_that_is_read_in_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK", 16)
    content = ("a 1:1\n" * 20 + "é 1:2\nè 1:3\n" * 2).encode("cp1252")
    assert own(tmp_path, content).classes == ("a", "è", "é")


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "utf-16-le"])
@pytest.mark.parametrize("format", FORMATS)
def test_the_key_names_any_other_encoding(tmp_path, format, encoding):
    content = FORMATS[format].format("дяд", "люд").encode(encoding)
    assert labels_of(own(tmp_path, content, encoding=encoding)) == ["дяд", "люд", "дяд"]


def test_a_guess_a_wrong_key_and_wide_text_without_a_mark_name_the_key(tmp_path):
    text = FORMATS["csv"].format("né", "nè")
    assert any("dataset.encoding" in note for note in own(tmp_path, text.encode("cp1252")).notes)
    assert "dataset.encoding" in refusal(tmp_path, text.encode("cp1252"), encoding="utf-8")
    assert "dataset.encoding" in refusal(tmp_path, text.encode("utf-16-le"))


def test_labels_beside_the_rows_and_a_dictionary_are_decoded_too(tmp_path):
    words = write(tmp_path / "words", "дяд\nлюд\n".encode("cp1251"))
    texts = "text,label\nдядлюд,a\nлюдлюд,b\n".encode("cp1251")
    data = own(tmp_path, texts, dictionary=words, encoding="cp1251", format="text")
    assert data.train.X.toarray().tolist() == [[1, 1], [0, 2]]
    write(tmp_path / "train.labels", "né\nnè\n".encode("cp1252"))
    assert labels_of(own(tmp_path, "1 2\n3 4\n")) == ["né", "nè"]


def test_an_archive_of_several_files_is_refused(tmp_path):
    assert "2 files" in refusal(tmp_path, zipped(a="x,y\n", b="x,y\n"))


@pytest.mark.parametrize(
    "keys", [{"encoding": "klingon"}, {"encoding": "hex"}, {"separator": "ab"}, {"decimal": ";"}]
)
def test_a_key_that_means_nothing_is_refused(keys):
    with pytest.raises(ValidationError, match=next(iter(keys))):
        DatasetSpec(**keys)
