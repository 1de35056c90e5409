"""The ids of ours that packs have never been able to use. Never add one: newer content gives way instead."""

_BY_SECTION = {
    "foe": """
        achilles ares atlas bellerophon-buckets bellerophon-guard bellerophon-on-foot bellerophon-rider
        bellerophon-spears black-hydra campe centaur charon cronus cyclops delphi-archer delphi-infant
        empusa eurynomos fury geryon-heracles geryon-sleeper geryon-winded grave-robber harpy hecatonchire
        heracles lerna-heracles lerna-iolaus lerna-sickle lerna-torch minotaur philosopher rematch-eagle
        rematch-god rematch-grandsons rematch-man rematch-pack rematch-rattled rematch-sons restless-dead
        shade spartans talos tantalus-back-rank tantalus-charon tantalus-front-rank tantalus-furies
        tantalus-pelops thanatos theseus typhon typhon-biting typhon-father typhon-furies typhon-hands
        typhon-hero typhon-remarks typhon-shaken typhon-spitting young-hero
    """,
    "monster": "cerberus chimera hydra orthrus python",
    "adventure": "bellerophon delphi geryon lerna rematch tantalus typhon",
    "host": "5e mazes old-school",
    "fates": "fates",
    "souls": "souls",
    "tomb": "exiles-tomb",
    "codex": "five-towers",
    "mission": """
        achilles actaeon alcestis argos autolycus calydonian-boar cattle-of-the-sun cronus danaids demeter
        deucalion dioscuri elpenor erysichthon hecates-supper honeycakes hydra icarus ixion lamia medea
        medusa minotaur narcissus odysseus orpheus pandora pirithous polyphemus protesilaus semele sisyphus
        swan tantalus thetis worms
    """,
    "order": "a-quiet-night nearly-morning the-headache the-inspection the-replacement the-wager",
    "desire": "fed forgiven good-boy like-father run-wild the-law",
    "finale": "heracles",
    "ending": "beast-unchained empty-kennel good-dog open-gate",
}
RESERVED = frozenset((section, key) for section, keys in _BY_SECTION.items() for key in keys.split())
