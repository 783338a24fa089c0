"""How the game's own words point to the rulebook: patterns by heading. The first that matches is taken."""

from collections.abc import Mapping
from typing import NamedTuple


class Cues(NamedTuple):
    titles: Mapping[str, str]
    """How a tip, or the label of its button, begins."""
    phrases: Mapping[str, str]
    """What a refusal or a description says anywhere in it."""
    questions: Mapping[str, str]
    """The kinds of decision."""


_TABLE = Cues(
    {
        "Terrain": r"(Bridge|Road|Hill|Woods|Rough ground|Ford|Fence|Deep water|Building|Cliff)\n",
        "Victory": r"(Rout|Hold|Breakthrough|Slay|Survive|Objective|Score)\n|Army strength|Break through"
        "|Concede",
        "Bowling": "Bowl",
        "Throwing": "Throw|Holds a body",
        "Toppling": "A giant's corpse",
        "Dust": r"Clear the dust|Downed\n",
        "Deployment": "Deploy",
        "House rules": "As drafted",
        "Table manners": "Hint|Use it$|Undo|Skip|Measure|Threats|Map$|Let go|Rules|Captain$|Standing orders"
        "|Add chits|Always roll|Roll them all|Not this round|Bluff|Save as|Main menu|Take over|Step|Back$"
        r"|Dice: |(One|Every) die\.|The computer rolls",
    },
    {
        "Sight": "view|front arc|in sight|needs sight|cannot see",
        "Throwing": "a body|throw",
        "Dust": "dust|[Ss]hattered",
        "Victory": "far edge|leave the table",
        "Deployment": "zone|nearest free place",
        "Moving": "in the way|way is blocked|no room|hemmed in|cannot move that way|may end touching",
    },
    {"Deployment": "deployment"},
)
_BATTLE = Cues(
    {
        "The round": "Pass$|End phase|End round|Do nothing|Captain$",
        "Shooting": "Air:|Shoot",
        "Movement": r'Water:|Reform|Add a leg|Deeper|Wider|Turn to face|[\d.]+" of',
        "Charges": "Charge",
        "Iaijutsu": r"Iaijutsu|Challenge|Accept|Refuse|Focus|Strike\n",
        "Melee": "Fire:|Strike|The weakest",
        "Saves": r"Earth:|Wounds\n",
        "Spells": "Void:|Other choice",
        "Honour": "Honour:",
        "Reserve": "Reserve",
        "Rallying": "Rally",
        "Leaders": "Lead |Leader leaves",
        "Pieces": r"Models\n|Read the card",
        "The Rule of Ten": r"Dice\n",
        "Traits": r"Also\n.*\(",
    },
    {
        "Pieces": r'Move [\d.]+"',
        "Melee": ", fighting |that .* touches",
        "Reserve": r'in Reserve\.|Reserve action|failed a charge|is within [\d.]+"',
        "Charges": "A charge can|more than one wheel",
        "Leaders": r"\bjoin|\bleads|leader",
        "Iaijutsu": "challenge",
        "Spells": r"spell|\bcast|magic",
        "Shooting": r"shoot|\bshot|screened",
        "Flight": "fleeing",
        "The round": "bowed|phase",
    },
    {
        "Shooting": "air",
        "Movement": "water|forward move",
        "Melee": "target",
        "Spells": "void",
        "Reserve": "reserve",
        "Rallying": "facing",
        "Iaijutsu": "challenge|focus",
    },
)
_HORDE = Cues(
    {
        "Taking turns": r"The activation die|Morale( points)?\n|Rest|End round",
        "The stick": r"Sticks\n|[\d.]+ of [\d.]+ sticks?",
        "Fatigue": "Forced march",
        "Engaging": "Engage|Withdraw",
        "The exchange": r"Attack|(Dice|Melee|Defence)\n",
        "Shooting": "Shoot",
        "Casting": "Cast",
        "Slaughter margin": r"Models\n",
        "Casualties": r"Wounds\n",
        "Mobs": "Read the card",
    },
    {
        "Fatigue": r"Fatigue \d|Exhaustion",
        "Mobs": r"^.*, \d+ of \d+",
        "Engaging": "stick of|stick from|bring the leader|in contact|engage|get at",
        "Shooting": "range is|shoot",
        "Casting": "spells",
        "Taking turns": r"\bgem",
    },
    {"Taking turns": "activation"},
)
_SKIRMISH = Cues(
    {
        "The round": r"Strategy\n|They begin",
        "Cards": r"Play\b|Hold$|Pass$|With |Look$|The enemy's cards|Keep this order",
        "Activation": r"(Activation|Movement)\n|Walk \d|Run \d|Stay$|All stay",
        "Charges": r"Charge|Engage|Reeling\n",
        "Disengaging": r"Disengage|Defending\n",
        "Shooting": r"Shoot|(Aim|Bow)\n",
        "Melee": r"(Melee|Initiative|Attack|Defence)\n|Another way|Parry|Keep the die",
        "Pursuit": "Pursue",
        "Wounds": r"(Strength|Resilience|Wound levels|Stunned)\n",
        "Fear": r"(Courage|Routed)\n",
        "Rallying": r"Discipline\n",
        "Magic": r"(Mana|Power)\n|Extra mana",
        "Declining": r"Decline|Dishonoured\n",
        "Duels": r"Duel\n|Challenge|Accept|Focus|Strike$|Reroll|INI$|POW \d|Won a duel|Added to its dice",
        "Abilities": r"(Hidden|Cheated death|Also)\n",
        "Tactical cards": r"Tactical cards\n",
        "Upkeep": r"Upkeep\n",
        "Tests": r"Dice\n",
        "Profiles": "Its own rule|Read the card",
    },
    {
        "Melee": "to strike first|lands",
        "Duels": "challenge",
        "Magic": r"mana|\bcast",
        "Kiho": "kiho",
        "Tactical cards": "action card",
        "Abilities": "is hidden|Harassment|Scouts must",
        "Shooting": r"shoot|\bbow\b",
        "Disengaging": "disengage",
        "Charges": "must end touching",
    },
    {
        "The round": "begin",
        "Cards": "pile|card",
        "Activation": "activation",
        "Melee": "split|fight|divide|attack|parry",
        "Pursuit": "pursuit",
        "Duels": "challenge|stance|focus|reroll",
        "Declining": "free walk",
        "Tactical cards": "terrain|reaction",
    },
)
_CAMPAIGN = Cues(
    {
        "The war": "Next to play",
        "Mustering": "Muster|Promote|Finish mustering",
        "Marching": "(March|Capture):",
        "Junks": "(Board|Land|Sail):",
        "Attacking": "Advance",
        "The dice": r"Face \d",
        "Taking the field": "Take the field|Fall back|(Battle|Horde|Skirmish)$",
    },
    {
        "Victory": "Towns and castles:",
        "Sieges": "[Bb]esieged",
        "Chits": "^.*, (green|veteran)\n",
        "Provinces": r"It yields|holds \d+ chits|room for only",
        "Attacking": " against |attack(ed)? this turn|not next to",
        "Junks": r"[Jj]unk|[Cc]argo|boarding",
        "Specials": "poisoned",
        "Marching": "too far|has moved|The enemy holds|there already",
    },
    {
        "Mustering": "muster",
        "Marching": "march",
        "Attacking": "advance",
        "Taking the field": "defence|fall back|field",
    },
)
CUES = {"table": _TABLE, "battle": _BATTLE, "horde": _HORDE, "skirmish": _SKIRMISH, "campaign": _CAMPAIGN}
