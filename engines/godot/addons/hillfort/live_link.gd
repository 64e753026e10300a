extends Node
## Applies the editor's changes to a level as they are made, and reports where the player is.

const Builder := preload("level_builder.gd")

const ADDRESS_VARIABLE := "HILLFORT_LINK"
const LOOPBACK_ADDRESS := r"^ws://127\.0\.0\.1:\d+/\w+$"
const VERSION := 1
const RETRY_MSEC := 1000
const REPORT_MSEC := 50
## A whole level is one message. Memory that no message reaches is never touched.
const MAX_MESSAGE_BYTES := 1 << 28

var _level: HillfortLevel
var _builder: Builder
var _socket := WebSocketPeer.new()
var _next_attempt := 0
var _next_report := 0
var _reported := ""


func _init(level: HillfortLevel) -> void:
	_level = level
	_builder = Builder.new(level)
	process_mode = Node.PROCESS_MODE_ALWAYS


## A released game never connects, and no game connects to another machine.
static func is_offered() -> bool:
	var address := OS.get_environment(ADDRESS_VARIABLE)
	var is_loopback := RegEx.create_from_string(LOOPBACK_ADDRESS).search(address) != null
	return is_loopback and OS.is_debug_build() and not Engine.is_editor_hint()


func _process(_delta: float) -> void:
	_socket.poll()
	match _socket.get_ready_state():
		WebSocketPeer.STATE_CLOSED:
			_connect()
		WebSocketPeer.STATE_OPEN:
			while is_processing() and _socket.get_available_packet_count() > 0:
				_receive(HillfortBakedFile.new(_socket.get_packet()))
			_report_player()


func _connect() -> void:
	if Time.get_ticks_msec() < _next_attempt:
		return
	_next_attempt = Time.get_ticks_msec() + RETRY_MSEC
	_reported = ""
	_socket = WebSocketPeer.new()
	_socket.inbound_buffer_size = MAX_MESSAGE_BYTES
	_socket.connect_to_url(OS.get_environment(ADDRESS_VARIABLE) + "?assets=1")


func _receive(message: HillfortBakedFile) -> void:
	var link := message.section("link")
	if link and link.value("version") != VERSION:
		push_error("The editor's live link is newer than this add-on. Update the add-on.")
		set_process(false)
		return
	var problem := _builder.apply(message)
	if problem:
		push_error("The live link: " + problem)
		# The next connection starts with a whole level, which makes up for what was missed.
		_socket = WebSocketPeer.new()
		return
	var entities := message.section("entities")
	_level.edited.emit(entities.values("id") if entities else PackedStringArray())


func _report_player() -> void:
	var player := _level.player
	if not is_instance_valid(player) or not player.is_inside_tree():
		return
	var place := _level.global_transform.affine_inverse() * player.global_transform
	var feet := place.origin
	var facing := -place.basis.z
	var text := "player %f %f %f %f %f %f" % [feet.x, feet.y, feet.z, facing.x, facing.y, facing.z]
	var is_open := _socket.get_ready_state() == WebSocketPeer.STATE_OPEN
	if is_open and text != _reported and Time.get_ticks_msec() >= _next_report:
		_socket.send_text(text)
		_reported = text
		_next_report = Time.get_ticks_msec() + REPORT_MSEC
