from django.urls import include, path

from ledger.accounts import pages as ways_in
from ledger.accounts import pages_home
from ledger.campaigns import pages as campaigns
from ledger.nights import pages as nights
from ledger.nights.guests import pages as guests
from ledger.nights.hosting import pages as hosting
from ledger.nights.planning import pages as planning
from ledger.people import pages as people
from ledger.pictures import pages as pictures
from ledger.search import pages as search
from ledger.sheets import pages as sheets
from ledger.shelf import our_games_page
from ledger.shelf import pages as shelf
from ledger.table import pages as plays
from ledger.table import play_form
from ledger.tastes import pages as tastes
from ledger.transfer import pages_exports, pages_imports

in_group = [
    path("nights/<uuid:id>/", nights.night, name="night"),
    path("nights/<uuid:id>/guests/", guests.code, name="night-code"),
    path("nights/<uuid:id>/tables/", hosting.tables, name="night-tables"),
    path("pick/", planning.pick, name="pick"),
    path("search/", search.search, name="search"),
    path("log/", play_form.new, name="log"),
    path("plays/<uuid:id>/", plays.play, name="play"),
    path("plays/<uuid:id>/edit/", play_form.edit, name="edit-play"),
    path("plays/<uuid:id>/replay/", plays.replay, name="replay"),
    path("plays/<uuid:id>/rules/", plays.rules, name="rules"),
    path("plays/<uuid:id>/moves/<uuid:move>/", plays.correct_move, name="correct-move"),
    path("plays/<uuid:id>/history/", plays.history, name="play-history"),
    path("plays/<uuid:id>/sheet/", sheets.grid, name="play-sheet"),
    path("plays/<uuid:id>/tastes/", tastes.after_play, name="play-tastes"),
    path("games/<uuid:id>/tastes/", tastes.of_game, name="game-tastes"),
    path("players/<uuid:id>/tastes/", tastes.of_player, name="player-tastes"),
    path("sheets/", sheets.index, name="sheets"),
    path("sheets/new/", sheets.new, name="new-sheet"),
    path("sheets/<uuid:id>/", sheets.edit, name="sheet"),
    path("campaigns/", campaigns.campaigns, name="campaigns"),
    path("campaigns/new/", campaigns.new, name="new-campaign"),
    path("campaigns/<uuid:id>/", campaigns.campaign, name="campaign"),
    path("campaigns/<uuid:id>/edit/", campaigns.edit, name="edit-campaign"),
    path("campaigns/<uuid:id>/plays/", campaigns.choose_plays, name="campaign-plays"),
    path("games/", our_games_page.wall, name="our-games"),
    path("shelf/", shelf.shelf, name="shelf"),
    path("shelf/paste/", shelf.paste, name="shelf-paste"),
    path("copies/<uuid:id>/", shelf.copy, name="shelf-copy"),
    path("players/", people.players, name="players"),
    path("players/<uuid:id>/", people.player, name="player"),
    path("players/<uuid:id>/erase/", people.erase_player, name="erase-player"),
    path("erase/", people.erase_name, name="erase-name"),
    path("imports/", pages_imports.imports, name="imports"),
    path("imports/<uuid:id>/", pages_imports.one_import, name="import"),
    path("exports/", pages_exports.exports, name="exports"),
    path("exports/<uuid:id>/", pages_exports.one_export, name="export"),
    path("settings/", people.settings, name="settings"),
]

urlpatterns = [
    path("", pages_home.home, name="home"),
    path("groups/", pages_home.my_groups, name="groups"),
    path("groups/games/", our_games_page.in_my_groups, name="games-in-my-groups"),
    path("accounts/", include("ledger.accounts.urls")),
    path("setup/<str:token>/", ways_in.setup, name="setup"),
    path("enter/<str:token>/", ways_in.enter, name="enter"),
    path("join/<str:token>/", ways_in.join, name="join"),
    path("guest/<str:token>/", guests.door, name="guest-door"),
    path("pictures/<uuid:picture>/<slug:size>/", pictures.pixels, name="picture"),
    path("g/<uuid:group>/", include(in_group)),
]
