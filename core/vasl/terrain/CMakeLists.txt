hexlens_layer(terrain QT gui
    SOURCES board_ground.cpp counters.cpp decal_terrain.cpp los_builder.cpp los_data.cpp map_plan.cpp
        terrain_rules.cpp
    USES hexlens_game hexlens_los hexlens_boards Qt6::Gui)
