hexlens_layer(terrain QT gui
    SOURCES artillery.cpp board_ground.cpp colour_rules.cpp colour_table.cpp counters.cpp decal_terrain.cpp
        lights.cpp los_builder.cpp los_data.cpp map_plan.cpp piece_terrain.cpp terrain_rules.cpp
    USES hexlens_game hexlens_los hexlens_boards Qt6::Gui)
