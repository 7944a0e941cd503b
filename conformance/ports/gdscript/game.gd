# The first rule, board.edge. The rest of spec/ goes here, or in your game.
extends Reference

var level  # as in spec/level.md; every number in it is a float
var figures = {}  # each one's node, by its id
var turn = 0


func _init(filled_level):
	level = filled_level
	for figure in level.caravan:
		figures[figure.id] = figure.start


# Plays a move. Returns the reason for refusing it, or null.
func move(figure, to):
	if not figures.has(figure):
		return "unknown_figure"
	if not are_neighbours(figures[figure], to):
		return "not_adjacent"
	figures[figure] = to
	turn += 1
	return null


func are_neighbours(a, b):
	for edge in level.edges:
		if (edge.from == a and edge.to == b) or (edge.from == b and edge.to == a):
			return true
	return false


# The state as in spec/observation.md.
func observe():
	return {
		"turn": turn,
		"status": "playing",
		"figures": figures,
		"enemies": {},
		"tray": [],
		"items": [],
		"coins": level.inventory.coins,
		"stones": level.inventory.stones,
		"capture": null,
		"stars": [],
	}
