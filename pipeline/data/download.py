"""Fetch the files of a published data set. They are kept only if they hold what they should."""

import os
import re
import shutil
import ssl
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import numpy as np

from smolab.pipeline.core.dataset import Content
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.sources import data_folders, file_names, inside
from smolab.pipeline.data.spec import Download, Files


class DownloadFailed(UserError):
    """Unlike a data set that is absent offline, this fails the runs that need it."""


def fetch(name: str, download: Download, read: Callable[[Files], Content]) -> tuple[Files, Content]:
    """Download what is missing, and give the files where they are kept, with their content."""
    folders, names = data_folders(name), file_names(download)
    missing = [file for file in names if not (folders[0] / file).is_file()]
    if os.environ.get("SMOLAB_OFFLINE", "") not in ("", "0"):
        raise NotApplicable(
            f"{name} is absent and SMOLAB_OFFLINE is set. Unset it, or put {', '.join(missing)} "
            f"in {folders[0]}."
        )
    urls = [_address(name, url) for url in download.urls if _may_hold(url, missing)]
    try:
        folder = next((folder for folder in folders if _is_writable(folder)), folders[-1])
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=folder.parent) as temporary:
            staging = Path(temporary)
            for file in set(names) - set(missing):
                shutil.copyfile(folders[0] / file, staging / file)
            for url in urls:
                _download(url, staging, missing)
            if absent := [file for file in names if not (staging / file).is_file()]:
                raise UserError(f"it does not hold {', '.join(absent)}")
            content = read(inside(download, staging))
            if problem := mismatch(download, content):
                raise UserError(problem)
            folder.mkdir(exist_ok=True)
            for file in missing if folder == folders[0] else names:
                (staging / file).replace(folder / file)
    except (UserError, OSError, zipfile.BadZipFile, zlib.error) as error:
        shown = ", ".join(re.sub(r"//[^/]*@", "//", url) for url in urls)  # without a password
        by_hand = f"put {', '.join(missing)} in {folders[0]}"
        cause, advice = _cause(error), f"Try again, or {by_hand} by hand."
        if refusal := _refused_certificate(error):
            cause = f"the server's certificate chain is refused ({refusal.rstrip('.')})"
            advice = (
                f"Fetch it with a browser or `curl -LO`, unpack any .zip, and {by_hand}. Python "
                "3.13 and later refuse some chains that those accept. Behind a proxy with its own "
                "authority, name that authority's certificate in REQUESTS_CA_BUNDLE."
            )
        raise DownloadFailed(f"Could not get {name} from {shown}: {cause}.\n{advice}") from error
    return inside(download, folder), content


def mismatch(download: Download, content: Content) -> str | None:
    """How the content differs from what the data set is known to hold, if it does."""
    rows = tuple(len(part.y) for part in content.parts)
    counts = tuple(np.bincount(np.concatenate([part.y for part in content.parts])).tolist())
    if rows != download.rows:
        return f"the files have {rows} training and test rows, not {download.rows}"
    if download.counts and counts != download.counts:
        return f"the classes have {counts} rows, not {download.counts}"
    return None


def _may_hold(url: str, files: list[str]) -> bool:
    return url.endswith(".zip") or PurePosixPath(url).name in files


def _address(name: str, url: str) -> str:
    mirror = os.environ.get("SMOLAB_MIRROR")
    return f"{mirror.rstrip('/')}/{name}/{PurePosixPath(url).name}" if mirror else url


def _is_writable(folder: Path) -> bool:
    return os.access(next(path for path in (folder, *folder.parents) if path.exists()), os.W_OK)


def _refused_certificate(error: BaseException | None) -> str | None:
    """Return why a certificate was refused, if that is behind the error."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error.verify_message if isinstance(error, ssl.SSLCertVerificationError) else None


def _cause(error: Exception) -> str:
    """In a few words; those of requests run to several lines and repeat the address."""
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.RequestException):
        return f"the connection failed or broke off ({type(error).__name__})"
    return re.sub(r"\S*\.partial-\w+.", "", str(error)).partition(". ")[0].rstrip(".")


def _download(url: str, folder: Path, wanted: list[str]) -> None:
    import requests

    path = folder / PurePosixPath(url).name
    with (
        progress_bar(f"Downloading {path.name}") as show,
        requests.get(url, stream=True, timeout=30) as response,
        path.open("wb") as copy,
    ):
        response.raise_for_status()
        size = int(response.headers.get("content-length", 0))
        for chunk in response.iter_content(2**16):
            copy.write(chunk)
            show(response.raw.tell() / size if size else 0)
    with path.open("rb") as file:
        if re.search(rb"<!doctype html|<html", file.read(1024), re.IGNORECASE):
            raise UserError(f"the server sent a web page for {path.name}")
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                if (name := PurePosixPath(member).name) in wanted:
                    with archive.open(member) as packed, (folder / name).open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
