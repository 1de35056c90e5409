"""The private chain of rolls that decides what a Fate is."""

from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.fates.moves import OWN_DEATH, OWN_QUEST, ROLL, TO_DIE, TO_DO
from katabasis.games.heroes.fates.oracle import suggestions
from katabasis.games.heroes.fates.state import Fate, Throw
from katabasis.games.heroes.lore import Doom, Twist

_SECOND_TIME = {6: 5, 7: 8}
_AGAIN = {6: "roll again, and word it as a riddle", 7: "roll again, and add a complication"}


class Spinning:
    def __init__(
        self, ruling: Ruling[Campaign], who: str, riddling: bool = False, twist: str | None = None
    ) -> None:
        self._ruling = ruling
        self._character = ruling.state.characters[who]
        self._tables = ruling.state.fates.lore
        self._throws: list[Throw] = []
        self._riddling = riddling
        self._twist: Twist | None = next((one for one in self._tables.twists if one.id == twist), None)

    def fate(self, key: str, result: str, truth: str = "") -> Fate:
        doom = self._doom(result)
        fate = Fate(
            *(key, self._character.id, doom.id, doom.kind, truth or doom.wordings[0]),
            speaker=self._tables.speakers[0],
            oracle="",
            riddling=self._riddling,
            twist=self._twist,
            throws=tuple(self._throws),
        )
        return replace(fate, oracle=suggestions(self._tables, fate)[0])

    def by_chance(self) -> str | None:
        """The d4 of a player who leaves it to chance: which table to roll on, if any."""
        (face,) = self._roll(1, 4, "1 is destined to die, 2 to do, and 3 or 4 is fateless")
        if face > 2:
            return None
        return self._side(face, dies=face == 1)

    def _doom(self, result: str) -> Doom:
        if result == ROLL and self._ruling.state.settings.fates != "birth":
            return self._by_luck()
        if result == ROLL:
            (face,) = self._roll(1, 6, "1 to 3 is destined to die, and 4 to 6 to do")
            result = self._side(face, dies=face <= 3)
        if result == TO_DIE:
            return self._from(self._tables.to_die, "how they are destined to die")
        if result == TO_DO:
            return self._to_do()
        if result == OWN_DEATH:
            return Doom(result, 1, "death", ("To die [how]",), self._tables.vague)
        if result == OWN_QUEST:
            return Doom(result, 1, "quest", ("To [do what]",), self._tables.vague)
        return next(doom for doom in self._tables.dooms if doom.id == result)

    def _side(self, face: int, *, dies: bool) -> str:
        self._throws.append(Throw((face,), 0, f"destined to {'die' if dies else 'do'}"))
        return TO_DIE if dies else TO_DO

    def _by_luck(self) -> Doom:
        luck = self._character.luck or 0
        seen: set[int] = set()
        while True:
            faces = self._roll(2, 6, f"the Fate table ({luck:+} will be added)")
            total = sum(faces) + luck
            row = min(max(total, 2), 12)
            if row not in _AGAIN or row in seen:
                break
            seen.add(row)
            self._throws.append(Throw(faces, luck, _AGAIN[row]))
        row = _SECOND_TIME.get(row, row)
        counts = f"counts as {row}: " if row != total else ""
        if row == 5:
            self._throws.append(Throw(faces, luck, f"{counts}a death, on a d{len(self._tables.ends)}"))
            doom = self._from(self._tables.ends, "the manner of death")
        else:
            doom, *others = sharing = tuple(doom for doom in self._tables.rows if doom.row == row)
            meaning = f"one of {len(sharing)} Fates" if others else f"a fated {doom.kind}"
            self._throws.append(Throw(faces, luck, counts + meaning))
            doom = self._from(sharing, "which of them") if others else doom
        self._riddling |= 6 in seen
        if 7 in seen and not self._twist:
            (face,) = self._roll(1, len(self._tables.complications), "the complication")
            self._twist = self._tables.complications[face - 1]
            self._throws.append(Throw((face,), 0, "the complication"))
        return doom

    def _to_do(self) -> Doom:
        deeds = self._tables.to_do
        (face,) = self._roll(1, len(deeds) + len(self._tables.to_do_twists), "what they are destined to do")
        if face <= len(deeds):
            self._throws.append(Throw((face,), 0, "the deed"))
            return deeds[face - 1]
        self._twist = self._twist or self._tables.to_do_twists[face - len(deeds) - 1]
        self._throws.append(Throw((face,), 0, f"a complication, and a d{len(deeds)} for the deed"))
        return self._from(deeds, "the deed")

    def _from(self, dooms: tuple[Doom, ...], what: str) -> Doom:
        (face,) = self._roll(1, len(dooms), what)
        self._throws.append(Throw((face,), 0, what))
        return dooms[face - 1]

    def _roll(self, count: int, sides: int, why: str) -> tuple[int, ...]:
        why = f"In private, for {self._character.name}: {why}."
        return self._ruling.dice.roll(count, sides, who=GM, why=why, audience=GM_ONLY)
