"""A balance report: what the terminal, the JSON and the Lab page all show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median_low
from typing import NamedTuple

from katabasis.engine.game import Outcome
from katabasis.lab.estimates import Estimate, mean, share
from katabasis.lab.struggle import Struggle, struggle_in
from katabasis.lab.trials import MOST_MOVES, Cast, Played, Player, Trial

UNFINISHED = Outcome(f"Unfinished (stuck, or past {MOST_MOVES:,} moves)", survived=False)
NOWHERE = "Lost without a setback"
BAND_WIDTHS = (5, 10, 20, 25, 50, 100, 200, 500, MOST_MOVES // 5)
MOST_BANDS = 10
MOST_PLACES = 8


class Bar(NamedTuple):
    key: str
    label: str
    share: Estimate
    tone: str = ""  # "good" or "bad"


class Chart(NamedTuple):
    name: str
    title: str
    about: str
    bars: tuple[Bar, ...]

    @property
    def scale(self) -> float:
        """The share that fills the chart's width."""
        return max(bar.share.high for bar in self.bars)


class Figure(NamedTuple):
    """As people read it. `range` is its confidence interval, if it has one."""

    label: str
    value: str
    range: str = ""


@dataclass(frozen=True)
class Report:
    trial: Trial
    cast: Cast
    games: int
    moves: int
    unfinished: int
    survived: Estimate
    dominates: Estimate
    rounds: Estimate
    median_rounds: int
    struggle: Struggle
    every_setback_is_final: bool
    charts: tuple[Chart, ...]

    @property
    def bots(self) -> str:
        """`sensible bots`, or each head's kind."""
        players = self.cast.players
        if len({player.kind for player in players}) == 1:
            return f"{players[0].kind} bots"
        return ", ".join(f"{player.title} {player.kind}" for player in players)

    @property
    def figures(self) -> list[Figure]:
        struggle = self.struggle
        estimates = (
            ("Good endings", self.survived, ".1%"),
            ("Rounds a game", self.rounds, ".1f"),
            ("Dominate attempts a game", self.dominates, ".2f"),
            ("Dominates that succeed", struggle.dominate_success, ".0%"),
            ("Pulls a game", struggle.pulls, ".1f"),
            ("Bribes paid a game", struggle.bribes, ".1f"),
        )
        shares = (
            ("Busiest head’s share of rolls", struggle.busiest_share),
            ("Chance of the median roll", struggle.median_chance),
            ("Rolls over 95% likely", struggle.foregone_share),
        )
        return [
            *(
                Figure(label, format(one.value, form), one.range(form))
                for label, one, form in estimates
                if one
            ),
            *(Figure(label, f"{value:.0%}") for label, value in shares if value is not None),
        ]

    @property
    def telling_charts(self) -> list[Chart]:
        """For people: no empty chart, no long tail of places, and no places twice."""
        charts = {chart.name: chart for chart in self.charts}
        for name in ("lost_at", "setbacks"):
            charts[name] = charts[name]._replace(bars=charts[name].bars[:MOST_PLACES])
        if self.every_setback_is_final:
            del charts["setbacks"]
        return [chart for chart in charts.values() if any(bar.share.value for bar in chart.bars)]

    def as_json(self) -> dict[str, object]:
        struggle = self.struggle
        estimates = {
            "dominate_success": struggle.dominate_success,
            "pulls_per_game": struggle.pulls,
            "bribes_per_game": struggle.bribes,
        }
        return {
            "game": self.trial.game,
            "seed": self.trial.seed,
            "bots": {player.seat: player.kind for player in self.cast.players},
            "games": self.games,
            "moves": self.moves,
            "unfinished": self.unfinished,
            "survived": self.survived.value,
            "dominates_per_game": self.dominates.value,
            "rounds_per_game": self.rounds.value,
            "median_rounds": self.median_rounds,
            "busiest_share": struggle.busiest_share,
            "median_chance": struggle.median_chance,
            "foregone_share": struggle.foregone_share,
            **{name: one.value if one else None for name, one in estimates.items()},
            **{chart.name: {bar.key: bar.share.value for bar in chart.bars} for chart in self.charts},
            "intervals": {
                "survived": self.survived[1:],
                "dominates_per_game": self.dominates[1:],
                "rounds_per_game": self.rounds[1:],
                **{name: one[1:] for name, one in estimates.items() if one},
                **{chart.name: {bar.key: bar.share[1:] for bar in chart.bars} for chart in self.charts},
            },
        }


def report_on(trial: Trial, cast: Cast, games: Iterable[Played]) -> Report:
    played = list(games)
    outcomes = [game.outcome or UNFINISHED for game in played]
    finished = [game.outcome for game in played if game.outcome]
    rounds = [outcome.tallies.get("rounds", 0) for outcome in finished or outcomes]
    return Report(
        trial,
        cast,
        games=len(played),
        moves=sum(game.moves for game in played),
        unfinished=len(played) - len(finished),
        survived=share(sum(outcome.survived for outcome in outcomes), len(outcomes)),
        dominates=mean([outcome.tallies.get("dominates", 0) for outcome in finished or outcomes]),
        rounds=mean(rounds),
        median_rounds=median_low(rounds),
        struggle=struggle_in(finished),
        every_setback_is_final=all(len(outcome.setbacks) <= (not outcome.survived) for outcome in finished),
        charts=(
            _endings(outcomes),
            _wins(finished, cast.players),
            _lost_at(finished),
            _setbacks(finished),
            _length([game.moves for game in played if game.outcome]),
        ),
    )


def _endings(outcomes: Sequence[Outcome]) -> Chart:
    counts = Counter(outcome.ending for outcome in outcomes)
    good = {outcome.ending for outcome in outcomes if outcome.survived}
    bars = (
        Bar(ending, ending, share(count, len(outcomes)), "good" if ending in good else "bad")
        for ending, count in sorted(counts.items(), key=lambda item: (item[0] not in good, -item[1], item[0]))
    )
    return Chart("endings", "Endings", "Share of all games.", tuple(bars))


def _wins(outcomes: Sequence[Outcome], players: Sequence[Player]) -> Chart:
    won = [outcome.winners for outcome in outcomes if outcome.winners]
    counts = {
        player: sum(Fraction(winners.count(player.seat), len(winners)) for winners in won)
        for player in players
    }
    bars = (Bar(player.seat, player.title, share(float(count), len(won))) for player, count in counts.items())
    about = f"Share of the {len(won):,} games with a winner. A tie is split."
    return Chart("wins", "Wins by seat", about, tuple(bars))


def _lost_at(outcomes: Sequence[Outcome]) -> Chart:
    lost = [(outcome.setbacks or (NOWHERE,))[-1] for outcome in outcomes if not outcome.survived]
    about = f"Share of the {len(lost):,} games that ended badly, by their last setback."
    return Chart("lost_at", "Where games are lost", about, _places(lost, len(lost), "bad"))


def _setbacks(outcomes: Sequence[Outcome]) -> Chart:
    places = [place for outcome in outcomes for place in dict.fromkeys(outcome.setbacks)]
    about = "Share of all games with a setback there, whatever came after."
    return Chart("setbacks", "Commonest setbacks", about, _places(places, len(outcomes)))


def _places(places: Sequence[str], among: int, tone: str = "") -> tuple[Bar, ...]:
    return tuple(Bar(place, place, share(n, among), tone) for place, n in Counter(places).most_common())


def _length(moves: Sequence[int]) -> Chart:
    shortest, longest = min(moves, default=0), max(moves, default=0)
    width = next(width for width in BAND_WIDTHS if longest // width - shortest // width < MOST_BANDS)
    counts = Counter(length // width for length in moves)
    bars = []
    for band in range(shortest // width, longest // width + 1):
        first, last = band * width, (band + 1) * width - 1
        bars.append(Bar(f"{first}-{last}", f"{first} to {last} moves", share(counts[band], len(moves))))
    return Chart("length", "Length", "Share of games, by the moves of all seats.", tuple(bars))
