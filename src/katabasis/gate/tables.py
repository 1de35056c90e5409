"""Going to the dog's table, and coming back."""

import secrets

from katabasis.engine.events import EVERYONE
from katabasis.engine.game import SPECTATOR
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Turn
from katabasis.games.cerberus.game import GAME as CERBERUS
from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.game import GAME as HEROES
from katabasis.games.heroes.gate.events import GateHandedOver, GatePassageProposed
from katabasis.games.heroes.gate.roles import roles_in
from katabasis.games.heroes.gate.state import Crossing
from katabasis.gate.ending import passage_from
from katabasis.gate.finding import campaign_of, crossing_of, dogs_table, watchword_of
from katabasis.gate.players import players_at, seated
from katabasis.gate.story import STORY, story_for
from katabasis.play import seating
from katabasis.play.hall import Hall
from katabasis.play.live import LiveTable
from katabasis.store.saves import PackText, Recipe


def _is_gm(campaign: LiveTable, token: str) -> bool:
    return campaign.table.game is HEROES and GM in campaign.roster.opened_by(token)


def _check_no_roll(campaign: LiveTable) -> None:
    if campaign.table.manners.roll:
        raise Refusal("illegal", "A roll in the campaign is waiting for its dice. Finish or cancel it first.")


async def hand_over(hall: Hall, campaign: LiveTable, token: str) -> LiveTable:
    """While the dog already has a table, it is that one."""
    if not _is_gm(campaign, token):
        raise Refusal("forbidden", "Only a campaign’s GM can hand the table to the dog.")

    async def work_out() -> Turn | None:
        if await dogs_table(hall, campaign):
            return None
        _check_no_roll(campaign)
        public = campaign.table.known(SPECTATOR)
        if not public.party:
            raise Refusal("illegal", "There is nobody to come to the gate. Add a character first.")
        crossing, players = Crossing(secrets.token_hex(8), roles_in(public)), players_at(campaign)
        pack = story_for(public, crossing, [one.character for one in players])
        recipe = Recipe(options={"adventure": STORY, "rules": "rivals"}, packs=[PackText(**pack._asdict())])
        dog = await hall.create(CERBERUS.name, recipe, [])
        await dog.reseat(lambda _: seated(campaign.roster, players))
        return Turn(GM, ((GateHandedOver(crossing), EVERYONE),))

    await campaign.take_turn(GM, work_out)
    return await follow(hall, campaign, token)


async def follow(hall: Hall, campaign: LiveTable, token: str) -> LiveTable:
    """A player takes their head back from its bot. A latecomer takes a free one, or else watches."""
    dog = await _dogs_table(hall, campaign, token)
    if dog.table.over:
        return dog
    held = [seat for seat in dog.roster.opened_by(token) if seat in dog.seats]
    if held:
        await seating.set_bot(dog, held, False)
        return dog
    own = [seat for seat in campaign.roster.opened_by(token) if seat in campaign.seats]
    gm = GM in own
    free = [seat for seat in dog.seats if (seat == MUSE) == gm and not dog.roster.is_taken(seat)]
    if own and free:
        name = campaign.roster.sitter(own[0]).name or ("The GM" if gm else campaign.table.truth.name(own[0]))
        name = name[: seating.LONGEST_NAME]
        # An imported table remembers who sat where.
        seat = min(free, key=lambda seat: dog.roster.sitter(seat).name != name)
        await seating.take(dog, seat, name, token, asker=token, host=gm)
    return dog


async def _dogs_table(hall: Hall, campaign: LiveTable, token: str) -> LiveTable:
    if not crossing_of(campaign):
        raise Refusal("illegal", "The dog does not have the table now.")
    if dog := await dogs_table(hall, campaign):
        return dog
    advice = "Restore or import it, or call it off." if _is_gm(campaign, token) else "Ask the GM."
    raise Refusal("no_table", f"The dog’s table is not here. {advice}")


async def fetch_ending(hall: Hall, campaign: LiveTable, token: str) -> None:
    if not _is_gm(campaign, token):
        raise Refusal("forbidden", "Only the GM can fetch the ending.")
    dog = await _dogs_table(hall, campaign, token)
    if not dog.table.over:
        raise Refusal("not_over", "The dog’s story has not ended yet.")
    await _propose(campaign, dog)


async def go_back(hall: Hall, dog: LiveTable, token: str) -> LiveTable:
    """The GM brings the ending with her, if there is one."""
    campaign = await campaign_of(hall, dog, token)
    if not campaign:
        raise Refusal("no_table", "This browser has no seat in that campaign. Open your link to it.")
    if dog.table.over and _is_gm(campaign, token):
        await _propose(campaign, dog)
    return campaign


async def _propose(campaign: LiveTable, dog: LiveTable) -> None:
    async def work_out() -> Turn | None:
        crossing = crossing_of(campaign)
        if not (crossing and crossing.watchword == watchword_of(dog) and dog.table.over):
            return None
        passage = passage_from(dog.table.known(MUSE), crossing.roles)
        if passage == campaign.table.truth.gate.proposal:
            return None
        _check_no_roll(campaign)
        return Turn(GM, ((GatePassageProposed(passage), GM_ONLY),))

    await campaign.take_turn(GM, work_out)
