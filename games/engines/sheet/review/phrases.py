"""The words of a sheet's review. `seats` and `rivals` may each be one player or a team."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances assume that the rounds to come are like those of this play and of your "
        "earlier ones, and that anyone is as likely as anyone else to get each score. "
        "They move when a round is complete."
    ),
    "stage.corrected": _("A correction"),
    "gap.empty": _("Nothing was written on the sheet, so there is little to tell."),
    "gap.few-rounds": _(
        "There are too few rounds to work out chances from. Later plays of this game will have "
        "this one to go by."
    ),
    "gap.late": _("The chances begin where there were enough rounds to work them out from."),
    "gap.no-length": _(
        "The sheet does not say when the game ends, so there are no chances. Give it a target or "
        "a number of rounds, or finish two plays with this many players."
    ),
    "gap.longest": _("The chances stop where this play grew longer than your earlier ones."),
    "gap.played-on": _("The chances stop where the play went on past the sheet’s target."),
    "gap.far-target": _("Rounds like these seldom reach the target, so no chances can be given."),
    "gap.few-closings": _(
        "There are no chances until two earlier plays show what the rows below the rounds give."
    ),
    "gap.other-ending": _("There are no chances, because more than the totals can end this game."),
    # Turning points
    "told.round": _("Round {round} ends."),
    "told.rounds": _("Rounds {first} to {round} are filled in."),
    "told.corrected": _("The sheet is corrected."),
    "told.end": _("The game ends."),
    "told.scored": ngettext_noop("{seats:seat} scores {score}.", "{seats:seat} score {score}."),
    "told.total": ngettext_noop("{seats:seat} is on {score}.", "{seats:seat} are on {score}."),
    "told.best": ngettext_noop("{seats:seat} leads, on {score}.", "{seats:seat} lead, on {score}."),
    # The end
    "award.close": _("A photo finish: {score} for {seats:seat}, {other} for {rivals:seat}."),
    "award.runaway": _(
        "{seats:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.ahead": _("{seats:seat} finished ahead of {rivals:seat}, {score} to {other}."),
    "award.tie-break": _(
        "{seats:seat} finished level with {rivals:seat} on {score}, and “{row:term}” broke the tie."
    ),
    "award.level": _("{seats:seat} finished level with {rivals:seat} on {score}, and still won."),
    "award.dead-heat": _("A dead heat on {score}: {seats:seat}."),
    "award.scrap": _("Further back, {seats:seat} just held off {rivals:seat}, {score} to {other}."),
    "award.in-vain": _("{seats:seat} had the best total, {score}, and it was no help."),
    "award.top": _("{seats:seat} had the best total: {score}."),
    "award.total": _("It all added up to {score}."),
    "award.goal": _("{seats:seat} got to {score} in “{row:term}”, and that settled it."),
    "award.sudden": _("{seats:seat} won outright, with “{row:term}”."),
    "award.last-left": _("{seats:seat} outlasted everyone."),
    "award.most": _("{seats:seat} had the most in “{row:term}”: {score}."),
    "award.least": _("{seats:seat} had the least in “{row:term}”: {score}."),
    "award.least-unnamed": _("{seats:seat} counted up the least: {score}."),
    "award.most-unnamed": _("{seats:seat} counted up the most: {score}."),
    "award.count": _("“{row:term}” ended on {score}."),
    "award.count-unnamed": _("It all added up to {score}."),
    # Rows
    "award.decided-row": _(
        "“{row:term}” decided it: {seats:seat} beat {rivals:seat} there {score} to {other}."
    ),
    "award.edge-row": _(
        "{seats:seat} gained most on {rivals:seat} in “{row:term}”: {score} to {other}."
    ),
    "award.rows-won": _("{seats:seat} did best in {count} of the {all} rows that scored."),
    "award.every-row": _("A clean sweep: {seats:seat} did best in every row that scored."),
    "award.rows-in-vain": _(
        "{seats:seat} did best in {count} of the {all} rows that scored, and still lost."
    ),
    "award.mainstay": _("{seats:seat} got {score} of a total of {total} from “{row:term}” alone."),
    "award.penalty": _("“{row:term}” cost {seats:seat} {score}, the heaviest loss on the sheet."),
    "award.specialist": _(
        "“{row:term}” belonged to {seats:seat}: {score}, when the next best was {other}."
    ),
    "award.only-one": _("Only {seats:seat} got anything out of “{row:term}”: {score}."),
    "award.without": _(
        "{seats:seat} won without a point from “{row:term}”, where {rivals:seat} got {other}."
    ),
    # Rounds
    "award.decided-round": _(
        "Round {round} decided it: {seats:seat} beat {rivals:seat} there {score} to {other}."
    ),
    "award.edge-round": _(
        "{seats:seat} gained most on {rivals:seat} in round {round}: {score} to {other}."
    ),
    "award.rounds-won": _("{seats:seat} won {count} of the {all} rounds."),
    "award.every-round": _("A clean sweep: {seats:seat} won every round."),
    "award.rounds-in-vain": _(
        "{seats:seat} won the most rounds, {count} of {all}, but not the game."
    ),
    "award.best-round": _("The round of the game: {score} for {seats:seat} in round {round}."),
    "award.apart": _(
        "Round {round} belonged to {seats:seat}: {score}, when the next best was {other}."
    ),
    "award.spared": _("In round {round} everyone took {other}, except {seats:seat}: not a point."),
    "award.worst-round": _("A round to forget: {score} for {seats:seat} in round {round}."),
    "award.streak": ngettext_noop(
        "{seats:seat} won {count} round in a row.", "{seats:seat} won {count} rounds in a row."
    ),
    "award.clean": _("{seats:seat} got through {count} of the {all} rounds without a scratch."),
    "award.drought": _("{seats:seat} came away empty-handed from {count} of the {all} rounds."),
    # The race
    "award.comeback": _(
        "{seats:seat} trailed {rivals:seat} by {margin} after round {round}, and still won."
    ),
    "award.fightback": _("{seats:seat} once trailed {rivals:seat} by {margin}, and still won."),
    "award.all-the-way": _("{seats:seat} led from the first round to the last."),
    "award.led-in-vain": _(
        "{seats:seat} led after {count} of the {all} rounds, but not when it mattered."
    ),
    "award.see-saw": ngettext_noop(
        "The lead changed hands {count} time.", "The lead changed hands {count} times."
    ),
    "award.changed-hands": ngettext_noop(
        "“{row:term}” changed hands {count} time, and ended up with {seats:seat}.",
        "“{row:term}” changed hands {count} times, and ended up with {seats:seat}.",
    ),
    "award.held": _("“{row:term}” went to {seats:seat}."),
    # The dice
    "award.dice-hot": _(
        "The dice loved {total}: {count} of the {rolls} rolls, where the odds say about {usual}."
    ),
    "award.dice-cold": _(
        "The dice shunned {total}: {count} of the {rolls} rolls, where the odds say about {usual}."
    ),
    "award.dice-never": _(
        "Not one of the {rolls} rolls came to {total}, where the odds say about {usual}."
    ),
    "award.dice-run": ngettext_noop(
        "The dice got stuck on {total}, {count} time running.",
        "The dice got stuck on {total}, {count} times running.",
    ),
    "award.dice": ngettext_noop(
        "The dice were rolled {count} time.", "The dice were rolled {count} times."
    ),
}
