# The protocol of spec/protocol.md over TCP, since Godot 3.2 cannot read a pipe.
extends Node

const Game = preload("res://game.gd")
const DEFAULT_PORT = 7654  # for a game started from the editor, which has no CARAVAN_PORT
const LINE_FEED = 10

var peer = StreamPeerTCP.new()
var game


# No frame is drawn until the runner is done: a request a frame would take minutes.
func _ready():
	var port = OS.get_environment("CARAVAN_PORT")
	if connect_to_runner(int(port) if port else DEFAULT_PORT):
		var line = read_line()
		while line != null:
			peer.put_data((to_ascii_json(answer(parse_json(line))) + "\n").to_ascii())
			line = read_line()
	else:
		printerr("No runner is listening. Start `caravan conform --listen %d`." % DEFAULT_PORT)
		OS.exit_code = 1
	get_tree().quit()


func answer(request):
	match request.op:
		"hello":
			return {"protocol": 1, "name": "gdscript-starter", "version": "0.1"}
		"load":
			game = Game.new(request.level)
			return {"refused": null, "state": game.observe()}
		"move":
			var refused = game.move(request.figure, request.to)
			return {"refused": refused, "state": game.observe()}
	return {"error": "%s is not built yet" % request.op}


func connect_to_runner(port):
	peer.connect_to_host("127.0.0.1", port)
	while peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)
	if not peer.is_connected_to_host():
		return false
	peer.set_no_delay(true)
	return true


# The next request, however long, or null once the runner has closed the connection.
# The runner waits for each reply, so a line feed is always the last byte that has arrived.
func read_line():
	var bytes = PoolByteArray()
	while bytes.size() == 0 or bytes[bytes.size() - 1] != LINE_FEED:
		var result = peer.get_data(int(max(1, peer.get_available_bytes())))
		if result[0] != OK:
			return null
		bytes.append_array(result[1])
	return bytes.get_string_from_ascii()


# `to_json` leaves control characters raw, which is no JSON. And Godot 3.2 holds a character beyond
# U+FFFF as the two halves in which it came, which is no UTF-8. Escapes mend both.
func to_ascii_json(value):
	var text = to_json(value)
	var parts = PoolStringArray()
	for i in text.length():
		var code = text.ord_at(i)
		if code > 0xFFFF:
			parts.append("\\u%04x\\u%04x" % [0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF)])
		else:
			parts.append(char(code) if code >= 32 and code < 127 else "\\u%04x" % code)
	return parts.join("")
