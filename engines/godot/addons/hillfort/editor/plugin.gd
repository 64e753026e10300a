@tool
extends EditorPlugin
## Adds the importer, and imports the levels again when the scene table changes.

const Importer := preload("importer.gd")

## In place of the table's digest, before there is one. Every level has then just been imported.
const FRESH_CHECKOUT := "unknown"

var _importer := Importer.new()
var _files := EditorInterface.get_resource_filesystem()


func _enter_tree() -> void:
	if not ProjectSettings.has_setting(Importer.TABLE_SETTING):
		ProjectSettings.set_setting(Importer.TABLE_SETTING, Importer.DEFAULT_TABLE)
	ProjectSettings.set_initial_value(Importer.TABLE_SETTING, Importer.DEFAULT_TABLE)
	ProjectSettings.set_as_basic(Importer.TABLE_SETTING, true)
	ProjectSettings.add_property_info(
		{
			"name": Importer.TABLE_SETTING,
			"type": TYPE_STRING,
			"hint": PROPERTY_HINT_FILE,
			"hint_string": "*.tres,*.res",
		}
	)
	# On a fresh checkout Godot would register it only after it has looked for files.
	ResourceLoader.add_resource_format_loader(HillfortBinFiles.new())
	add_import_plugin(_importer)
	_files.filesystem_changed.connect(_follow_table, CONNECT_DEFERRED)


func _exit_tree() -> void:
	_files.filesystem_changed.disconnect(_follow_table)
	remove_import_plugin(_importer)


## Godot imports a file again only when that file changes, and knows nothing of the table.
func _follow_table() -> void:
	var path := Importer.table_path()
	var digest := FileAccess.get_md5(path) if FileAccess.file_exists(path) else ""
	var settings := EditorInterface.get_editor_settings()
	var known: String = settings.get_project_metadata("hillfort", "table", FRESH_CHECKOUT)
	if _files.is_scanning() or digest == known:
		return
	settings.set_project_metadata("hillfort", "table", digest)
	if known != FRESH_CHECKOUT:
		_files.reimport_files(_levels_in(_files.get_filesystem()))


static func _levels_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var levels := PackedStringArray()
	for index in folder.get_file_count():
		if folder.get_file(index).to_lower().ends_with("." + Importer.EXTENSION):
			levels.append(folder.get_file_path(index))
	for index in folder.get_subdir_count():
		levels.append_array(_levels_in(folder.get_subdir(index)))
	return levels
