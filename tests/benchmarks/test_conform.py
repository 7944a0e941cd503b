"""The workings of the runner's benchmark. Nothing here is timed."""

from tests.benchmarks import conform
from tests.support import needs_node


@needs_node
def test_the_bare_client_is_given_every_request_that_conform_sends(tmp_path):
    count, _, _ = conform.measure(["--exhaustive", "1-1"], 1, tmp_path)
    trace = (tmp_path / "trace").read_text().splitlines()
    assert count == sum(line.startswith("< ") for line in trace) > 100
    assert len((tmp_path / "requests").read_text().splitlines()) == count
