"""The steps that state an outcome. Between them they reach every field of a reply."""

from dataclasses import asdict

from tests.scenarios.phrases import then


def _mode(playthrough, enemy):
    found = playthrough.enemy(enemy)
    return found["mode"], found["timer"], found["sound"]


def _ending(playthrough):
    return playthrough.state["status"], playthrough.state["capture"]


@then("the game goes on")
def playing(playthrough):
    assert _ending(playthrough) == ("playing", None)


@then("the level is won")
def won(playthrough):
    assert _ending(playthrough) == ("won", None)


@then("FIGURES is/are captured by ENEMIES, with cause CAUSE")
def captured(playthrough, figures, enemies, cause):
    capture = {"cause": cause, "figures": figures, "by": enemies}
    assert _ending(playthrough) == ("captured", capture)


@then("the command is refused as REASON")
def refused(playthrough, reason):
    assert playthrough.take_refusal() == reason
    assert playthrough.state == playthrough.earlier_states()[-1]


@then("it is turn NUMBER")
def turn(playthrough, number):
    assert playthrough.state["turn"] == number


@then("the stars are STARS")
def stars_earned(playthrough, stars):
    assert playthrough.state["stars"] == stars


@then("there are no stars")
def no_stars(playthrough):
    assert playthrough.state["stars"] == []


@then("everything is as it was at turn NUMBER")
def as_before(playthrough, number):
    earlier = [state for state in playthrough.earlier_states() if state["turn"] == number]
    assert earlier[-1:] == [playthrough.state]


@then("everything is as the preview showed")
def as_previewed(playthrough):
    previews = [step.reply["state"] for step in playthrough.steps[:-1] if step.is_preview]
    assert previews[-1:] == [playthrough.state]


@then("FIGURE is on NODE")
def figure_on(playthrough, figure, node):
    assert playthrough.state["figures"][figure] == node


@then("the caravan has NUMBER coin(s)")
def coins(playthrough, number):
    assert playthrough.state["coins"] == number


@then("the caravan has NUMBER stone(s)")
def stones(playthrough, number):
    assert playthrough.state["stones"] == number


@then("the caravan has collected ITEMS")
def collected(playthrough, items):
    assert [asdict(playthrough.level.items[i]) for i in playthrough.state["items"]] == items


@then("the caravan has collected nothing")
def nothing_collected(playthrough):
    assert playthrough.state["items"] == []


@then("ENEMY stands on NODE facing NEIGHBOUR")
def enemy_on(playthrough, enemy, node, neighbour):
    found = playthrough.enemy(enemy)
    assert (found["node"], found["facing"]) == (node, neighbour)


@then("ENEMY watches NODES")
def chain(playthrough, enemy, nodes):
    assert playthrough.enemy(enemy)["chain"] == nodes


@then("ENEMY watches no node")
def empty_chain(playthrough, enemy):
    assert playthrough.enemy(enemy)["chain"] == []


@then("ENEMY will face NEIGHBOUR next")
@then("ENEMY shows no next heading")
def next_facing(playthrough, enemy, neighbour=None):
    assert playthrough.enemy(enemy)["next_facing"] == neighbour


@then("ENEMY is at phase NUMBER")
def phase(playthrough, enemy, number):
    assert playthrough.enemy(enemy)["phase"] == number


@then("ENEMY is in routine")
def in_routine(playthrough, enemy):
    assert _mode(playthrough, enemy) == ("routine", 0, None)


@then("ENEMY is returning")
def returning(playthrough, enemy):
    assert _mode(playthrough, enemy) == ("returning", 0, None)


@then("ENEMY is distracted by NODE with timer NUMBER")
def distracted(playthrough, enemy, node, number):
    assert _mode(playthrough, enemy) == ("distracted", number, node)


@then("ENEMY is on alert with timer NUMBER")
def on_alert(playthrough, enemy, number):
    assert _mode(playthrough, enemy) == ("alert", number, None)


@then("the tray holds ENEMIES")
def tray(playthrough, enemies):
    assert playthrough.state["tray"] == enemies
    assert not set(enemies) & set(playthrough.state["enemies"])


@then("the tray is empty")
def empty_tray(playthrough):
    assert playthrough.state["tray"] == []
