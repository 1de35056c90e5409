"""What an imported save may not say of a lost soul."""

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost.souls import lost_souls
from katabasis.games.heroes.lost.state import soul_id


def lost_nonsense(state: Campaign, event: e.LostSoulEvent) -> str:
    lost = lost_souls(state).get(event.soul)
    match event:
        case e.PartyHired(soul):
            number = soul.removeprefix("stranger.")
            return "" if number != soul and number.isdigit() and not lost else "soul: not a new stranger's"
        case e.SoulPlaced() if lost:
            return ""
        case e.SoulMet(soul, who, kind) if lost and lost.stage == "sought":
            return "" if not lost.who or soul == soul_id(who, kind) else "soul: that is another's"
        case e.SoulStepTakenBack(_, "home" | "gone" | "waiting"):
            return "stage: no step comes after that"
        case e.SoulStepTakenBack() if event.soul in state.death.search.souls:
            return ""
    if isinstance(event, e.SoulMet) or not lost or lost.stage in ("sought", "home", "gone"):
        return f"soul: “{event.soul}” is not there to be found"
    return ""
