hexlens_layer(grid
    SOURCES board_grid.cpp hash_order.cpp hex_grid.cpp hex_layout.cpp numbering.cpp region_grid.cpp
        square_grid.cpp zone.cpp
    USES hexlens_base)
