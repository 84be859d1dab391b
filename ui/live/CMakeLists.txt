target_sources(hexlens_ui PRIVATE live_actions.cpp live_dialog.cpp live_game.cpp live_panel.cpp)
