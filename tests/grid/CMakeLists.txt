hexlens_tests(grid
    SOURCES board_grid_test.cpp grid_laws_test.cpp numbering_test.cpp snapping_test.cpp
    USES hexlens_grid)
