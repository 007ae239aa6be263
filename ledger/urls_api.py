from rest_framework.routers import SimpleRouter

from ledger.accounts import api as own
from ledger.accounts import api_sign_in
from ledger.campaigns import api as campaigns
from ledger.campaigns import api_runs as campaign_runs
from ledger.curation import api as suggestions
from ledger.nights import api as nights
from ledger.nights.guests import api as guests
from ledger.nights.hosting import api as hosting
from ledger.nights.planning import api as planning
from ledger.nights.repeating import api as repeating
from ledger.nights.voting import api as voting
from ledger.one_line import api as lines
from ledger.people import api_erasure, api_groups, api_members, api_players
from ledger.photos import api as photos
from ledger.pictures import api as pictures
from ledger.pictures import api_fetching
from ledger.search import api as search
from ledger.search import api_names
from ledger.sheets import api as sheets
from ledger.shelf import api as shelf
from ledger.table import api as plays
from ledger.table import api_claims, api_games, api_house_rules, api_labels
from ledger.tastes import api as tastes
from ledger.transfer import api_exports, api_imports

IN_GROUP = "groups/<uuid:group>"

router = SimpleRouter(use_regex_path=False)
router.register("", api_sign_in.Session, "api-session")
router.register("me", own.OwnAccount, "api-me")
router.register("password-reset", own.PasswordResets, "api-reset")
router.register("tokens", api_sign_in.Tokens, "api-token")
router.register("catalog/suggestions", suggestions.Suggestions, "api-suggestion")
router.register("ownerless-groups", api_groups.OwnerlessGroups, "api-ownerless")
router.register("guests", guests.Guests, "api-guest")
router.register("groups", api_groups.Groups, "api-group")
router.register(f"{IN_GROUP}/members", api_members.Members, "api-member")
router.register(f"{IN_GROUP}/invitations", api_members.Invitations, "api-invitation")
router.register(f"{IN_GROUP}/house-rules", api_house_rules.HouseRules, "api-house-rule")
router.register(f"{IN_GROUP}/players", api_players.Players, "api-player")
router.register(f"{IN_GROUP}/erasures", api_erasure.Erasures, "api-erasure")
router.register(f"{IN_GROUP}/games", api_games.GroupGames, "api-game")
router.register(f"{IN_GROUP}/nights", nights.Nights, "api-night")
router.register(f"{IN_GROUP}/nights", guests.NightDoors, "api-door")
router.register(f"{IN_GROUP}/nights", hosting.NightTables, "api-dealing")
router.register(f"{IN_GROUP}/nights", voting.NightVotes, "api-voting")
router.register(f"{IN_GROUP}/nights", repeating.NightRepeats, "api-repeating")
router.register(f"{IN_GROUP}/picks", planning.Picker, "api-pick")
router.register(f"{IN_GROUP}/search", search.Search, "api-search")
router.register(f"{IN_GROUP}/names", api_names.Names, "api-name")
router.register(f"{IN_GROUP}/copies", shelf.Copies, "api-copy")
router.register(f"{IN_GROUP}/tastes", tastes.Tastes, "api-taste")
router.register(f"{IN_GROUP}/photos", photos.Photos, "api-photo")
router.register(f"{IN_GROUP}/games", pictures.GamePictures, "api-cover")
router.register(f"{IN_GROUP}/players", pictures.PlayerPictures, "api-portrait")
router.register(f"{IN_GROUP}/covers", api_fetching.CoverFetching, "api-covers")
router.register(f"{IN_GROUP}/labels", api_labels.Labels, "api-label")
router.register(f"{IN_GROUP}/plays", plays.Plays, "api-play")
router.register(f"{IN_GROUP}/plays", api_claims.SeatClaims, "api-seat")
router.register(f"{IN_GROUP}/plays", lines.Lines, "api-line")
router.register(f"{IN_GROUP}/plays", campaigns.PlayCounters, "api-play-campaign")
router.register(f"{IN_GROUP}/campaign-runs", campaign_runs.CampaignRuns, "api-campaign-run")
router.register(f"{IN_GROUP}/campaigns", campaigns.Campaigns, "api-campaign")
router.register(f"{IN_GROUP}/imports", api_imports.Imports, "api-import")
router.register(f"{IN_GROUP}/sheets", sheets.Sheets, "api-sheet")
router.register(f"{IN_GROUP}/exports", api_exports.Exports, "api-export")
urlpatterns = router.urls
