"""Putting a report on the disk whole, and over nothing but an earlier report."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from waymaze.analysis.report.blocks import Chart, Gallery, Listing, Section
from waymaze.mazes.errors import InputError
from waymaze.records.csv_files import write_table
from waymaze.records.files import make_folder, replacing

# Lists what a report wrote, so that the next can clear it away without touching anything else.
_CONTENTS = "contents.txt"


def files_folder(page: Path) -> Path:
    return page.with_name(f"{page.stem}-files")


def check_destination(page: Path) -> None:
    if page.suffix.lower() not in (".html", ".htm") or page.is_dir():
        raise InputError(f"{page}: is not the name of a page. Give --out a file that ends in .html.")
    folder = files_folder(page)
    if folder.exists() and not (folder / _CONTENTS).is_file() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder}: is in the way of the report's figures and tables. Move it, or change --out.")


def save(page: Path, html: str, sections: Sequence[Section]) -> None:
    folder = files_folder(page)
    with replacing(page) as page_draft, tempfile.TemporaryDirectory(prefix=".report-", dir=page.parent) as scratch:
        drafts = Path(scratch)
        for block in (block for section in sections for block in section.blocks):
            if isinstance(block, Chart | Gallery):
                (drafts / f"{block.name}.svg").write_text(block.svg, encoding="utf-8")
            elif isinstance(block, Listing):
                write_table(block.data, drafts / f"{block.name}.csv")
        names = sorted(path.name for path in drafts.iterdir())
        (drafts / _CONTENTS).write_text("".join(f"{name}\n" for name in names), encoding="utf-8")
        page_draft.write_text(html, encoding="utf-8")
        earlier = (folder / _CONTENTS).read_text(encoding="utf-8").split() if (folder / _CONTENTS).exists() else []
        for taken in (folder / name for name in names if name not in earlier and (folder / name).exists()):
            raise InputError(f"{taken}: is not from a report, and would be replaced. Move it, or change --out.")
        make_folder(folder)
        for stale in [path for path in folder.iterdir() if path.name in earlier]:
            stale.unlink()
        for name in (_CONTENTS, *names):
            (drafts / name).replace(folder / name)
