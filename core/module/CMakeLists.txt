hexlens_layer(module
    SOURCES
        board.cpp board_layout.cpp board_places.cpp button_definition.cpp dice_button.cpp extensions.cpp global_properties.cpp
        grid_reader.cpp key_command.cpp map_definition.cpp map_tools.cpp module.cpp module_library.cpp module_preferences.cpp known_components.cpp
        module_windows.cpp scenario_options.cpp stack_viewer.cpp vasl_tools.cpp
        properties_file.cpp prototypes.cpp setup_site.cpp site_finder.cpp stack_keys.cpp translation.cpp turn_track.cpp
        made_up_names.cpp place_names.cpp
    USES hexlens_piece hexlens_boards)
