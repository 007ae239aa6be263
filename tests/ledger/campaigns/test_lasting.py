"""A campaign through imports, archives, erasure and the end of its group."""

from ledger.campaigns.overview import campaigns_of, overviews
from ledger.models import Campaign
from ledger.people import players
from ledger.store.directory import Directory
from ledger.store.purge import purge_group
from tests.ledger.transfer.exporting import club
from tests.ledger.transfer.importing.exports import bring_in, export, later, play, take_back


def test_an_archive_brings_it_whole_and_undoing_that_removes_it(saga, scribe):
    saga.count(saga.play("1", True), gold="-4")
    saga.change(party=[{"name": "Bo", "character": "Sun"}])
    other, job = club.elsewhere(club.taken_out(scribe.group))
    [there] = overviews(campaigns_of(other), Directory(other))
    assert (there.campaign.name, there.plays, there.wins) == ("The Wanderers", 1, 1)
    assert [each.value for each in there.counters] == [26, 0]
    assert [each.character for each in there.party] == ["Brute", "Sun"]
    take_back(job)
    assert not campaigns_of(other)


def test_importing_a_changed_play_and_undoing_that_keep_its_campaign(scribe):
    bring_in(scribe.group, export(play(comments="First")))
    row = scribe.group.play_set.get()
    campaign = scribe.campaign_of([row])
    job = bring_in(scribe.group, export(later(comments="Second")))
    assert (scribe.summary(row).notes, row.campaign) == ("Second", campaign)
    take_back(job)
    assert (scribe.summary(row).notes, row.campaign) == ("First", campaign)


def test_an_erased_players_name_goes_from_its_texts(saga, scribe):
    counter = {"id": saga.gold, "name": "Ann’s gold"}
    saga.change(name="Ann’s quest", counters=[counter], party=[{"name": "Bo", "character": "Ann"}])
    ann = scribe.player("Ann")
    players.erase(ann, blank=[each.id for each in players.mentions_of(ann)])
    left = saga.read()
    assert (left["name"], left["counters"][0]["name"]) == ("…’s quest", "…’s gold")
    assert [(each["name"], each["character"]) for each in left["party"]] == [("Bo", "…")]


def test_it_goes_with_its_group(saga, scribe, owner):
    saga.count(saga.play("1", True), gold="1")
    purge_group(scribe.group, owner)
    assert not Campaign.objects.exists()
