from rest_framework.routers import SimpleRouter

from ledger.accounts import api as own
from ledger.api import (
    accounts,
    claims,
    erasure,
    exports,
    games,
    groups,
    house_rules,
    imports,
    labels,
    members,
    nights,
    photos,
    players,
    plays,
    shelf,
    suggestions,
)
from ledger.guests import api as guests
from ledger.hosting import api as hosting
from ledger.planning import api as planning
from ledger.sheets import api as sheets

IN_GROUP = "groups/<uuid:group>"

router = SimpleRouter(use_regex_path=False)
router.register("", accounts.Session, "api-session")
router.register("me", own.OwnAccount, "api-me")
router.register("password-reset", own.PasswordResets, "api-reset")
router.register("tokens", accounts.Tokens, "api-token")
router.register("catalog/suggestions", suggestions.Suggestions, "api-suggestion")
router.register("ownerless-groups", groups.OwnerlessGroups, "api-ownerless")
router.register("guests", guests.Guests, "api-guest")
router.register("groups", groups.Groups, "api-group")
router.register(f"{IN_GROUP}/members", members.Members, "api-member")
router.register(f"{IN_GROUP}/invitations", members.Invitations, "api-invitation")
router.register(f"{IN_GROUP}/house-rules", house_rules.HouseRules, "api-house-rule")
router.register(f"{IN_GROUP}/players", players.Players, "api-player")
router.register(f"{IN_GROUP}/erasures", erasure.Erasures, "api-erasure")
router.register(f"{IN_GROUP}/games", games.GroupGames, "api-game")
router.register(f"{IN_GROUP}/nights", nights.Nights, "api-night")
router.register(f"{IN_GROUP}/nights", guests.NightDoors, "api-door")
router.register(f"{IN_GROUP}/nights", hosting.NightTables, "api-dealing")
router.register(f"{IN_GROUP}/picks", planning.Picker, "api-pick")
router.register(f"{IN_GROUP}/copies", shelf.Copies, "api-copy")
router.register(f"{IN_GROUP}/photos", photos.Photos, "api-photo")
router.register(f"{IN_GROUP}/labels", labels.Labels, "api-label")
router.register(f"{IN_GROUP}/plays", plays.Plays, "api-play")
router.register(f"{IN_GROUP}/plays", claims.SeatClaims, "api-seat")
router.register(f"{IN_GROUP}/imports", imports.Imports, "api-import")
router.register(f"{IN_GROUP}/sheets", sheets.Sheets, "api-sheet")
router.register(f"{IN_GROUP}/exports", exports.Exports, "api-export")
urlpatterns = router.urls
