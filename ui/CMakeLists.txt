hexlens_layer(ui QT widgets
    SOURCES
        main_window.cpp main_window_panels.cpp
        commands/command_palette.cpp commands/menu_commands.cpp commands/shortcut_sheet.cpp
        dialogs/dice_dialog.cpp dialogs/edit_dialogs.cpp dialogs/file_dialogs.cpp dialogs/form_dialog.cpp
        dialogs/page_viewer.cpp
        document/document.cpp document/editor.cpp document/job.cpp document/preferences.cpp
        document/sprite_loader.cpp
        mapview/backdrop.cpp mapview/camera.cpp mapview/carried_pieces.cpp mapview/map_pane.cpp
        mapview/map_panes.cpp mapview/map_tabs.cpp mapview/map_view.cpp mapview/map_view_input.cpp
        mapview/minimap.cpp mapview/selection_outline.cpp mapview/stack_popup.cpp
        models/inspection_rows.cpp models/piece_rows.cpp models/row_model.cpp models/step_model.cpp
        models/value_editors.cpp
        panels/chat_view.cpp panels/differences_panel.cpp panels/document_panel.cpp panels/game_panel.cpp
        panels/inspector_panel.cpp panels/module_panel.cpp panels/pieces_panel.cpp panels/steps_panel.cpp
        panels/warnings_panel.cpp
        play/board_commands.cpp play/name_dialog.cpp play/play_actions.cpp play/play_bar.cpp play/play_dialogs.cpp
        play/preferences_form.cpp
        play/question_dialog.cpp
        tools/pan_tool.cpp tools/select_tool.cpp
        widgets/banner.cpp widgets/controls.cpp widgets/dice_chart.cpp widgets/figure_view.cpp
        widgets/icons.cpp widgets/row_view.cpp widgets/sealed_browser.cpp widgets/start_page.cpp
        widgets/step_slider.cpp
        window/action_registry.cpp
        window/docks.cpp window/edit_actions.cpp window/export_actions.cpp window/help_actions.cpp
        window/language_menu.cpp window/open_actions.cpp
        window/recovery.cpp window/replay_actions.cpp window/replay_bar.cpp window/save_actions.cpp
        window/status_bar.cpp window/themes.cpp window/tool_actions.cpp window/view_actions.cpp
        window/viewpoint_switch.cpp
    USES hexlens_session hexlens_animation Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Svg)
set_target_properties(hexlens_ui PROPERTIES AUTOMOC ON)
add_subdirectory(los)
add_subdirectory(pack)
add_subdirectory(vasl)
