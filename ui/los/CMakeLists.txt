target_sources(hexlens_ui PRIVATE
    board_surveys.cpp ground_overlay.cpp los_actions.cpp magnifier.cpp side_view.cpp sight_panel.cpp sight_tool.cpp
    sights.cpp terrain_model.cpp visibility_layer.cpp visibility_map.cpp)
