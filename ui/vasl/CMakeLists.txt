target_sources(hexlens_ui PRIVATE
    board_actions.cpp board_dialog.cpp board_plan.cpp board_preview.cpp overlays_page.cpp
    place_page.cpp terrain_page.cpp
    artillery_panel.cpp quick_counters.cpp scenario_dialog.cpp unit_rings.cpp vasl_tools.cpp)
