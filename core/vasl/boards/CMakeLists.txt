hexlens_layer(boards
    SOURCES
        board_archive.cpp board_choice.cpp board_shelf.cpp display_grid.cpp overlay_archive.cpp picture_rules.cpp
        seam_overlays.cpp shared_tables.cpp table_values.cpp transformations.cpp vasl_board.cpp vasl_grid.cpp
    USES hexlens_archive hexlens_grid)
