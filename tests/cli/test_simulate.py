import json
from collections import Counter
from statistics import median

from hypothesis import given
from hypothesis import strategies as st

from war.cli.batches import Tally


def test_the_report_is_the_same_for_any_number_of_workers(war):
    def report(workers):
        options = ["--players", 3, "--games", "301", "--deal", "x", "--workers", workers, "--json"]
        return json.loads(war("simulate", *options).stdout)

    one = report(1)
    assert report(3) == one
    assert (one["games"], len(one["wins"]), sum(one["wins"]) + one["draws"]) == (301, 3, 301)


def test_a_game_whose_figures_are_known(war):
    loop = ["--cards", "5S 2S / 3S 6S 4S", "--pickup", "winner", "--games", "1,000"]
    report = json.loads(war("simulate", *loop, "--json").stdout)
    assert (report["endless"], report["draws"], report["mean_wars"]) == (1000, 1000, 0)
    assert report["mean_rounds"] == report["median_rounds"] == report["max_rounds"]


def test_the_text_report_has_a_histogram_of_every_game(war):
    summary, _, histogram = war("simulate", "--games", 200).stdout.partition("Rounds  Games")
    assert "Median rounds" in summary
    shares = [float(row.split()[1].rstrip("%")) for row in histogram.strip().splitlines()]
    assert sum(shares) == 100
    assert "█" in histogram


@given(st.lists(st.integers(1, 50), min_size=1))
def test_the_median_and_percentiles(lengths):
    tally = Tally(Counter(lengths), Counter({0: len(lengths)}))
    assert tally.median() == median(lengths)
    top = tally.percentile(95)
    assert sum(n < top for n in lengths) < 0.95 * len(lengths) <= sum(n <= top for n in lengths)
