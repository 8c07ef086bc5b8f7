import os
import stat

import pytest

from metanow.base.errors import MetanowError
from metanow.base.whole_files import appearing_at, write_file


@pytest.fixture
def earlier(tmp_path):
    (path := tmp_path / "recap.md").write_bytes(b"earlier")
    return path


def test_a_failure_half_way_leaves_the_earlier_file_and_no_other(earlier):
    with pytest.raises(KeyboardInterrupt), appearing_at(earlier, replace=True) as unfinished:
        unfinished.write_bytes(b"half")
        raise KeyboardInterrupt
    assert (list(earlier.parent.iterdir()), earlier.read_bytes()) == ([earlier], b"earlier")


@pytest.mark.parametrize("has_links", [True, False])
def test_a_name_taken_meanwhile_is_not_overwritten(tmp_path, monkeypatch, has_links):
    def no_links(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    with pytest.raises(MetanowError, match="already exists"), appearing_at(tmp_path / "a"):
        write_file(tmp_path / "a", b"theirs")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"theirs"]


def test_replacing_keeps_a_files_permissions_and_the_link_to_it(earlier):
    earlier.chmod(0o600)
    (link := earlier.with_name("link")).symlink_to(earlier)
    write_file(link, b"later", replace=True)
    assert (link.is_symlink(), earlier.read_bytes()) == (True, b"later")
    assert stat.S_IMODE(earlier.stat().st_mode) == 0o600


def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"through", replace=True)
        assert (reader.read(), pipe.is_fifo()) == (b"through", True)


@pytest.mark.parametrize("name", ["missing/a", ".", "a\0b"])
def test_a_path_that_cannot_be_is_refused(tmp_path, name):
    with pytest.raises(MetanowError, match="cannot be written"):
        write_file(tmp_path / name, b"", replace=True)
    assert list(tmp_path.iterdir()) == []
