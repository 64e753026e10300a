@tool
class_name HillfortBinFiles
extends ResourceFormatLoader
## Makes the editor look at .bin files, and loads none. Godot registers it by its class name.
##
## The editor skips a file unless something knows its last extension. An importer of all .bin files
## would take those of glTF models and of the game too, so ours knows only .level.bin.


func _get_recognized_extensions() -> PackedStringArray:
	return ["bin"]


func _recognize_path(_path: String, _type: StringName) -> bool:
	return false
