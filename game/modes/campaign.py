"""Campaign, with its content and its players."""

from game.ai.campaign.players import PLAYERS
from game.ai.campaign.reasons import explain
from game.modes.campaign_reference import REFERENCE
from game.modes.loading import load_campaign
from game.modes.mode import Mode
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.setup import CampaignRules

MODE = Mode(
    "Campaign",
    CAMPAIGN,
    CampaignRules,
    load_campaign,
    PLAYERS,
    explain,
    REFERENCE,
    lambda setup: len(setup.clans),
    "season",
)
