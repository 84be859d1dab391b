hexlens_layer(game
    SOURCES
        aliases.cpp command.cpp command_writer.cpp component_commands.cpp double_blind.cpp entities.cpp
        finding.cpp game.cpp game_functions.cpp game_state.cpp game_view.cpp global_scope.cpp interpreter.cpp
        log_folder.cpp log_series.cpp lost_parts.cpp new_game.cpp open_options.cpp own_entry.cpp
        piece_commands.cpp piece_groups.cpp piece_in_play.cpp piece_survey.cpp redaction.cpp scenario_info.cpp
        stacking.cpp stand_ins.cpp state_writer.cpp timeline.cpp vasl_state.cpp view_switches.cpp
        whole_game.cpp place_name.cpp filter_memory.cpp sight.cpp stale_piles.cpp
    USES hexlens_module)
