hexlens_tests(terrain
    SOURCES answers_test.cpp bad_boards_test.cpp counters_test.cpp invariance_test.cpp layouts_test.cpp
        own_board.cpp sample_board_test.cpp shown_terrain_test.cpp spotting_test.cpp today_test.cpp
        transformations_test.cpp verbs_test.cpp ../los/tiny_map.cpp ../../cli/program.cpp
    USES hexlens_test_games hexlens_render hexlens_terrain)
add_dependencies(test_terrain hexlens-cli)
set_source_files_properties(../../cli/program.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
