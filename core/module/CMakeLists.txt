hexlens_layer(module
    SOURCES
        board.cpp board_layout.cpp element.cpp extensions.cpp global_properties.cpp grid_reader.cpp
        map_definition.cpp module.cpp module_library.cpp properties_file.cpp prototypes.cpp translation.cpp
        turn_track.cpp
    USES hexlens_piece hexlens_boards)
