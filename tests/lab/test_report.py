import pytest

from katabasis.engine.game import Outcome
from katabasis.lab.estimates import mean, share
from katabasis.lab.report import UNFINISHED, report_on
from katabasis.lab.trials import MOST_MOVES, Cast, Played, Player, Trial

CAST = Cast("Test", (Player("ena", "Ena", "team"), Player("dio", "Dio", "selfish")))


def report(*games):
    return report_on(Trial("watch"), CAST, games)


def test_shares_have_wilsons_interval():
    assert share(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert share(20, 20).high == 1


def test_means_have_the_normal_interval():
    assert mean([2, 4, 6, 8]) == pytest.approx((5, 2.4697, 7.5303), abs=1e-4)
    assert mean([3]) == (3, 3, 3)


def test_every_figure_is_counted_among_the_right_games():
    figures = report(
        Played(Outcome("Home", True, ("ena",), {"dominates": 2, "rounds": 10}, ("Ford", "Ford")), 40),
        Played(Outcome("Home", True, ("ena", "dio"), {"dominates": 0, "rounds": 20}), 44),
        Played(Outcome("Kennel", False, (), {"dominates": 4, "rounds": 3}, ("Ford", "Gate")), 51),
        Played(None, MOST_MOVES),
    ).as_json()
    assert (figures["games"], figures["moves"], figures["unfinished"]) == (4, 135 + MOST_MOVES, 1)
    assert figures["survived"] == 0.5
    assert figures["endings"] == {"Home": 0.5, "Kennel": 0.25, UNFINISHED.ending: 0.25}
    assert figures["wins"] == {"ena": 0.75, "dio": 0.25}
    assert figures["lost_at"] == {"Gate": 1}
    assert figures["setbacks"] == {"Ford": 2 / 3, "Gate": 1 / 3}
    assert figures["length"] == {"40-44": 2 / 3, "45-49": 0, "50-54": 1 / 3}
    assert (figures["dominates_per_game"], figures["rounds_per_game"], figures["median_rounds"]) == (
        2,
        11,
        10,
    )


def test_a_report_of_unfinished_games_says_only_that():
    assert [chart.name for chart in report(Played(None, MOST_MOVES)).telling_charts] == ["endings"]


def test_the_struggle_is_counted_by_game_for_the_lead_and_by_roll_for_chances():
    def game(tallies, *rolls):
        counts = dict(zip(("dominates", "takeovers", "pulls", "bribes"), tallies, strict=True))
        return Played(Outcome("Home", True, (), counts, (), rolls), 9)

    figures = report(
        game((3, 1, 4, 0), ("ena", 0.5), ("dio", 0.96)),
        game((1, 0, 2, 3), ("ena", 0.6), ("ena", None), ("ena", 0.7), ("dio", 0.95)),
        game((0, 0, 0, 0), ("dio", None)),
    ).as_json()
    assert (figures["busiest_share"], figures["median_chance"], figures["foregone_share"]) == (0.75, 0.7, 0.2)
    assert (figures["dominate_success"], figures["pulls_per_game"], figures["bribes_per_game"]) == (
        0.25,
        2,
        1,
    )


def test_a_figure_with_nothing_to_count_is_null_and_is_not_shown():
    plain = report(Played(Outcome("Home", True), 9))
    assert plain.as_json()["busiest_share"] is plain.as_json()["pulls_per_game"] is None
    assert len(plain.figures) == 3
