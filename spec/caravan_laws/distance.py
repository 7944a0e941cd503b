"""The laws of spec/distance.md."""

from .law import Claims
from .observed.choices import Choice, choices
from .observed.commands import Throw, throws_with_a_stone
from .observed.turns import Act, listeners, other_acts, shows_hearing, sounds_followed


@listeners.law("distance.sound")
def a_stone_is_heard_through_tagged_nodes(act: Act) -> Claims:
    detour = act.turn.after.terrain.untagged_paths.distance(act.sound, act.before.node)
    if act.hears and detour > act.board.settings["noise_radius"]:
        yield shows_hearing(act)


@throws_with_a_stone.law("distance.sound")
def a_stone_is_thrown_over_tagged_nodes(throw: Throw) -> Claims:
    detour = throw.before.terrain.untagged_paths.distance(throw.origin, throw.target)
    if not throw.reasons and detour > throw.board.settings["throw_range"]:
        yield throw.is_accepted


@choices.law("distance.sound")
def the_way_to_a_sound_need_not_be_walkable(choice: Choice) -> Claims:
    others = (choice.terrain.enemy_paths, choice.terrain.untagged_paths)
    if choice.is_by_sound and any(choice.ways != choice.ways_by(paths) for paths in others):
        yield choice.chosen in choice.ways


@choices.law("distance.enemy")
def an_enemy_goes_round_shut_doors_wrong_ways_and_hiding_spots_only(choice: Choice) -> Claims:
    terrain = choice.terrain
    others = (terrain.board.all_paths, terrain.untagged_paths, terrain.two_way_paths)
    if not choice.is_by_sound and any(choice.ways != choice.ways_by(paths) for paths in others):
        yield choice.chosen in choice.ways


@other_acts.law("distance.enemy")
def an_enemy_sets_out_exactly_if_it_can_get_there(act: Act) -> Claims:
    if act.mode == "returning":
        yield act.has_stepped == bool(act.ways_home(act.before.node))
    elif act.after.mode == "alert" and act.quarry:
        yield act.has_stepped == bool(act.ways_to_quarry(act.before.node))


@choices.law("distance.way")
def the_way_is_passable_and_one_edge_closer_to_the_nearest_goal(choice: Choice) -> Claims:
    yield choice.chosen in choice.ways


@choices.law("distance.tie")
def of_equal_ways_the_first_listed_is_taken(choice: Choice) -> Claims:
    if len(choice.ways) > 1 and choice.chosen in choice.ways:
        yield choice.chosen == choice.ways[0]


@sounds_followed.law("distance.tie")
def the_first_listed_way_decides_whether_a_sound_is_followed(act: Act) -> Claims:
    allowed = [act.may_follow_sound_to(way) for way in act.ways_to_sound(act.before.node)]
    if any(allowed) and not all(allowed):
        yield act.has_stepped == allowed[0]
