import sqlite3
from contextlib import closing
from urllib.parse import unquote, urlsplit

import pytest

import metanow
from metanow.store.connection import connect, uri_of
from metanow.store.schema import FORMAT
from tests.serving import ON_WINDOWS


@pytest.fixture
def path(new_table):
    table = new_table()
    table.do("next_day")
    table.campaign.close()
    return table.path


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute(sql)


def refusal_on_reading(path):
    """Return the code with which the file is refused, having seen that it is left as it was."""
    before = path.read_bytes()
    with pytest.raises(metanow.MetanowError) as refusal, metanow.open(path) as campaign:
        campaign.ask("state")
    assert str(path) in refusal.value.message
    assert path.read_bytes() == before
    return refusal.value.code


def test_after_a_clean_exit_the_one_file_is_the_whole_campaign(path):
    assert list(path.parent.iterdir()) == [path]
    awkward = "moved #1%20.metanow" if ON_WINDOWS else "moved #1?%20.metanow"
    with metanow.open(path.rename(path.with_name(awkward))) as campaign:
        assert campaign.ask("state")["timescape"]["meta_day"] == 1


def test_a_newer_format_is_refused(path):
    run_sql(path, f"PRAGMA user_version = {FORMAT + 1}")
    assert refusal_on_reading(path) == "newer_format"


@pytest.mark.parametrize("content", [b"", b'title = "A scenario"\n' * 50])
def test_another_kind_of_file_is_no_campaign(path, content):
    path.write_bytes(content)
    assert refusal_on_reading(path) == "not_a_campaign"


def test_another_programs_database_is_no_campaign(tmp_path):
    run_sql(tmp_path / "other.metanow", "CREATE TABLE records (body)")
    assert refusal_on_reading(tmp_path / "other.metanow") == "not_a_campaign"


def test_a_truncated_file_is_damaged(path):
    path.write_bytes(path.read_bytes()[:5000])
    assert refusal_on_reading(path) == "damaged"


@pytest.mark.parametrize(
    "harm", ["UPDATE records SET body = '{'", "UPDATE records SET body = '{}'", "DROP TABLE file"]
)
def test_garbled_records_are_damage(path, harm):
    run_sql(path, harm)
    assert refusal_on_reading(path) == "damaged"


def test_a_garbled_index_is_damage(path):
    with closing(sqlite3.connect(path)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'records_in_order'")
        (size,) = file.execute("PRAGMA page_size").fetchone()
    content, index = bytearray(path.read_bytes()), slice((page[0] - 1) * size, page[0] * size)
    content[index] = content[index].replace(b"wave", b"wavd")
    path.write_bytes(content)
    assert refusal_on_reading(path) == "damaged"


def test_opening_what_is_not_there_makes_no_file(tmp_path):
    with pytest.raises(metanow.MetanowError, match="There is no campaign at"):
        metanow.open(tmp_path / "missing.metanow")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "code"),
    [("{}", "exists"), ("plain.db", "bad_path"), ("{}/inside.metanow", "bad_path")],
)
def test_creating_never_overwrites_or_litters(path, name, code):
    before = path.read_bytes()
    with pytest.raises(metanow.MetanowError) as refusal:
        metanow.create(path.parent / name.format(path.name), {"game": "dream"})
    assert refusal.value.code == code
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize(
    "name", [r"\\server\share\a b.metanow", r"\\?\C:\100%\#1.metanow", "//ł/é"]
)
def test_a_path_reaches_sqlite_whole_and_never_as_a_host(name):
    uri = urlsplit(uri_of(name))
    assert (uri.netloc, unquote(uri.path), uri.query, uri.fragment) == ("", name, "", "")


def test_a_commit_is_flushed_through_the_drives_own_cache(path):
    with closing(connect(path)) as file:
        settings = [file.execute(f"PRAGMA {it}").fetchone() for it in ("synchronous", "fullfsync")]
    assert settings == [(2,), (1,)]
